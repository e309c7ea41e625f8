// What only a console has that was started with `plunge open`, as the download's double click does.
import { z } from 'zod';

/** `POST /api/starter/links`, by which a second double click learns what to open. */
export const newStarterLinkSchema = z.strictObject({ to: z.enum(['desk', 'new-password']) });
export type NewStarterLink = z.infer<typeof newStarterLinkSchema>;

export const starterLinkSchema = z.object({
  path: z.string().describe('Until there is an organizer, it is that of the set-up link.'),
});
export type StarterLink = z.infer<typeof starterLinkSchema>;

/** `POST /api/access/new-password/names`, with the token of the link `/desk/new-password#token`. The first organizer comes first. */
export const organizerNamesSchema = z.object({ names: z.array(z.string()) });
export type OrganizerNames = z.infer<typeof organizerNamesSchema>;
