// The accounts of a console that several teachers share. Only the first organizer may list or change them.
import { z } from 'zod';
import { setupSchema } from './access';

/** `GET /api/teachers`: every organizer but the first, by name. `DELETE …/{teacherId}` removes one from the console. */
export const teacherListSchema = z.object({
  teachers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      hasPassword: z.boolean().describe('False until they take up their invitation.'),
      linkExpiresAt: z.number().nullable().describe('When their unused link runs out, if they have one.'),
      ownEvents: z.int().describe('How many events they made.'),
      helpsWith: z.int().describe('How many events they were invited to.'),
    }),
  ),
});
export type TeacherList = z.infer<typeof teacherListSchema>;

/** `POST /api/teachers`. The teacher signs in with this name. */
export const newTeacherSchema = setupSchema.pick({ name: true });
export type NewTeacher = z.infer<typeof newTeacherSchema>;

/** The one-time link `/desk/password#token`, on which a teacher chooses a password. */
export const passwordLinkSchema = z.object({ teacherId: z.string(), token: z.string() });
export type PasswordLink = z.infer<typeof passwordLinkSchema>;

/** `POST /api/access/password/preview` says whose a link is, and does not use it up. */
export const linkHolderSchema = z.object({ name: z.string() });
export type LinkHolder = z.infer<typeof linkHolderSchema>;

/** `POST /api/access/password`. It signs the teacher in, and ends their other sign-ins. */
export const newPasswordSchema = setupSchema.omit({ name: true });
export type NewPassword = z.infer<typeof newPasswordSchema>;
