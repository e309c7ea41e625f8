// Copies of the whole database, or of one event. Only the first organizer may use these routes.
import { z } from 'zod';
import { messageSchema } from './message';

export const BACKUP_REASONS = ['asked', 'round', 'daily', 'upgrade', 'restore', 'upload'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

const oneEvent = z
  .string()
  .optional()
  .describe('It holds this event alone, and restoring it changes no other.');

/**
 * What `POST /api/backups` makes, and what `POST /api/backups/uploads` makes of a file's bytes.
 * `GET /api/backups/{name}/file` downloads it, `POST …/restore` restores it, and `DELETE /api/backups/{name}` deletes it.
 */
export const backupSchema = z.object({
  name: z.string(),
  at: z.number(),
  reason: z.enum(BACKUP_REASONS),
  bytes: z.int(),
  eventId: oneEvent,
});
export type Backup = z.infer<typeof backupSchema>;

/** `GET /api/backups`, newest first. */
export const backupListSchema = z.object({
  folder: z.string().describe('Where they are kept: a folder, or the PostgreSQL database itself.'),
  automatic: z.boolean().describe('Whether each published round is followed by a backup.'),
  eventsAlone: z
    .boolean()
    .describe("Whether that backup holds only the round's event. A whole one is then made daily."),
  backups: z.array(
    backupSchema.extend({
      eventName: z.string().optional().describe("That event's name, if it is here now."),
    }),
  ),
  failure: z.string().nullable().describe('Why the latest automatic backup could not be made.'),
  failureMessage: messageSchema.nullish(),
});
export type BackupList = z.infer<typeof backupListSchema>;

/** `GET /api/backups/{name}` checks a backup, and says what it holds. */
export const backupContentsSchema = z.object({
  organizers: z.array(z.string()),
  events: z.array(z.object({ name: z.string(), teams: z.int(), results: z.int() })),
  eventId: oneEvent,
});
export type BackupContents = z.infer<typeof backupContentsSchema>;
