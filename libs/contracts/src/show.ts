// What the organizer decides about the public page, the projectors and the printouts.
import { LANGUAGES } from '@plunge/i18n';
import { z } from 'zod';
import { idSchema, nameOf, roundNumberSchema } from './fields';

export const showChangeSchema = z
  .strictObject({
    hiddenFromRound: roundNumberSchema
      .nullable()
      .describe('Hides the results of this round and all after it from the public. Null shows them.'),
    wifiShown: z.boolean().describe("Makes the Wi-Fi's password public, so that projectors can show it."),
    printLanguage: z
      .enum(LANGUAGES)
      .nullable()
      .describe("The language of printouts. Null for each desk's own."),
  })
  .partial();
export type ShowChange = z.infer<typeof showChangeSchema>;

const projectorViewSchema = z
  .enum(['day', 'clock', 'tables', 'scores', 'standings', 'bracket', 'announcement', 'codes', 'slips'])
  .describe('"day" follows the day by itself.');
export type ProjectorView = z.infer<typeof projectorViewSchema>;

/** `POST /api/events/{eventId}/projectors`. A new projector follows the day, for every division, in silence. */
export const newProjectorSchema = z.strictObject({ name: nameOf('projector') });
export type NewProjector = z.infer<typeof newProjectorSchema>;

const steeringSchema = z.strictObject({
  name: nameOf('projector'),
  view: projectorViewSchema,
  divisionId: idSchema.nullable().describe('Null for every division.'),
  chime: z.boolean(),
  language: z.enum(LANGUAGES).nullable().describe("Null follows the projector's own browser."),
});
export type Steering = z.infer<typeof steeringSchema>;

export const projectorChangeSchema = steeringSchema.partial();
export type ProjectorChange = z.infer<typeof projectorChangeSchema>;

/** The topic `public/{slug}/projectors`. */
export interface ProjectorsView {
  projectors: (Steering & { id: string })[];
  /** The password is empty for an open network, and null unless the organizer has made it public. */
  wifi: { name: string; password: string | null; hidden?: boolean } | null;
}
