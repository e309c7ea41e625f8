import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { nameOf } from './fields';

const tokenSchema = z.string().max(200);

export const accessSchema = z.object({
  organizer: z
    .object({ name: z.string(), isFirst: z.boolean().describe('Whether they set the console up.') })
    .nullable(),
  needsSetup: z.boolean(),
  hasStarter: z.boolean().optional().describe('True if `plunge open` runs the console.'),
});
export type Access = z.infer<typeof accessSchema>;

/** `POST /api/access/setup`, with the token of the link `/desk/setup#token`. It signs the organizer in. */
export const setupSchema = z.strictObject({
  token: tokenSchema,
  name: nameOf('organizer'),
  password: explained(z.string().min(8).max(200), msg('fields.newPassword')),
});
export type Setup = z.infer<typeof setupSchema>;

/** `POST /api/access/sign-in`. `POST /api/access/sign-out` undoes it. */
export const signInSchema = z.strictObject({
  name: nameOf('organizer'),
  password: explained(z.string().max(200), msg('fields.password')),
});
export type SignIn = z.infer<typeof signInSchema>;

/** `POST /api/access/link`, with the token of the one-time link `/desk/link#token`. */
export const signInLinkSchema = z.strictObject({ token: tokenSchema });
export type SignInLink = z.infer<typeof signInLinkSchema>;

/** `POST /api/events/{eventId}/invitations` makes the one-time link `/desk/join#token`. */
export const invitationSchema = z.object({ token: z.string() });
export type Invitation = z.infer<typeof invitationSchema>;

/** `GET /api/events/{eventId}/invitations`: the unused ones, oldest first. `DELETE …/invitations/{invitationId}` cancels one. */
export const invitationListSchema = z.object({
  invitations: z.array(
    z.object({
      id: z.string(),
      by: z.string().describe('The name of the organizer who made it.'),
      isYours: z.boolean(),
      madeAt: z.number(),
      expiresAt: z.number(),
    }),
  ),
});
export type InvitationList = z.infer<typeof invitationListSchema>;

/** `POST /api/access/join`. Someone who is not signed in gives a name and a password, new or their own. */
export const joinSchema = setupSchema.partial({ name: true, password: true });
export type Join = z.infer<typeof joinSchema>;

/** `GET /api/events/{eventId}/organizers`. `DELETE …/organizers/{organizerId}` takes one off the event. */
export const organizerListSchema = z.object({
  organizers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      isYou: z.boolean(),
      isFirst: z.boolean().describe('Whether they set the console up.'),
      removable: z.boolean().describe('Whether you may take them off the event.'),
    }),
  ),
});
export type OrganizerList = z.infer<typeof organizerListSchema>;
