// Messages between the desk and the tables.
import { type Language, LANGUAGES, msg } from '@plunge/i18n';
import { z } from 'zod';
import { idSchema, lineSchema } from './fields';

/**
 * `PUT /api/table/calls/{callId}`. The phone makes the id, so sending it twice raises one call. Under a new id, it
 * replaces the table's open call of the same kind and team. `DELETE` takes it back.
 */
export const newCallSchema = z.strictObject({
  kind: z.enum(['rules-question', 'missing-team', 'need-adult']),
  matchId: idSchema.optional(),
  teamId: idSchema.optional().describe('The team that has not come.'),
});
export type NewCall = z.infer<typeof newCallSchema>;
export type CallKind = NewCall['kind'];

export const callChangeSchema = z.strictObject({ state: z.enum(['waiting', 'seen', 'done']) });
export type CallChange = z.infer<typeof callChangeSchema>;
export type CallState = CallChange['state'];

export const announcementTextSchema = lineSchema(280, (values) => msg('fields.announcement', values));

/** A text by the tag of its language. */
export type Translations = Partial<Record<Language, string>>;

/** `POST /api/events/{eventId}/announcements`. `DELETE …/announcements/{announcementId}` takes one down. */
export const newAnnouncementSchema = z.strictObject({
  text: announcementTextSchema,
  translations: z
    .partialRecord(z.enum(LANGUAGES), announcementTextSchema)
    .optional()
    .describe('The same in other languages. A page shows the one in its own language, or else `text`.'),
  audience: z.enum(['monitors', 'everyone']),
});
export type NewAnnouncement = z.infer<typeof newAnnouncementSchema>;

export interface Announcement extends NewAnnouncement {
  id: string;
  at: number;
}
