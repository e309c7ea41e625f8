// An event's way in and out: spreadsheets, the event file, a copy, and erasing.
import { z } from 'zod';
import { eventSummarySchema, newEventSchema } from './events';
import { nameOf, roundCountSchema } from './fields';
import { messageSchema } from './message';
import { encodingSchema, readingSchema } from './reading';
import { newTeamListSchema } from './teams';

export const EXPORTS = ['teams', 'results', 'standings'] as const;
export type ExportName = (typeof EXPORTS)[number];

export const exportQuerySchema = z.object({
  format: z.enum(['csv', 'xlsx']).default('csv'),
  stage: z.coerce
    .number<number>()
    .int()
    .min(1)
    .default(1)
    .describe("For results and standings: which of each division's stages, counting from 1."),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

const resultsFileSchema = z.strictObject({
  bytes: z.base64(),
  encoding: encodingSchema,
  columns: z
    .array(z.enum(['round', 'a', 'b', 'pointsA', 'pointsB', 'score', 'winner', 'note', 'details']).nullable())
    .max(256)
    .optional()
    .describe('What each column holds, from the left, in place of what its header says.'),
});

/** `POST /api/imports/preview` shows how a results file is read, and saves nothing. */
export const resultsToPreviewSchema = z.strictObject({
  teams: newTeamListSchema,
  results: resultsFileSchema,
});
export type ResultsToPreview = z.infer<typeof resultsToPreviewSchema>;

export const resultsPreviewSchema = z.object({
  rounds: z.int(),
  matches: z.int(),
  leaders: z.array(z.object({ division: z.string(), team: z.string(), points: z.int() })),
  warnings: z.array(z.string()),
  warningsMessage: z.array(messageSchema).optional(),
  reading: readingSchema,
});
export type ResultsPreview = z.infer<typeof resultsPreviewSchema>;

/** `POST /api/imports` makes an event whose first rounds are those of a results file. */
export const newImportSchema = newEventSchema.extend({
  results: resultsFileSchema,
  plannedRounds: roundCountSchema.optional(),
});
export type NewImport = z.infer<typeof newImportSchema>;

/** `POST /api/event-files` opens the bytes that `GET /api/events/{eventId}/file` gave. */
export const openedEventSchema = eventSummarySchema.extend({
  asCopy: z
    .boolean()
    .describe("The event is here already, or was once as somebody else's, so this one has new table codes."),
});
export type OpenedEvent = z.infer<typeof openedEventSchema>;

/** `POST /api/events/{eventId}/copies` makes an event with the same settings and nothing played. */
export const newCopySchema = z.strictObject({ name: nameOf('event'), keepTeams: z.boolean().default(false) });
export type NewCopy = z.infer<typeof newCopySchema>;

/** `PUT /api/events/{eventId}/archived`. `DELETE /api/events/{eventId}` deletes an event that is archived. */
export const archivingSchema = z.strictObject({ archived: z.boolean() });
export type Archiving = z.infer<typeof archivingSchema>;

const erasedSchema = z.object({
  names: z.int(),
  teamsToRename: z.array(z.string()).describe("Teams whose own name has a player's name in it."),
});

/** `GET /api/events/{eventId}/erasure` changes nothing. */
export const erasurePreviewSchema = erasedSchema.extend({
  texts: z
    .array(z.object({ before: z.string(), after: z.string() }))
    .describe('Each typed text that seems to name a player, and what it would become.'),
});
export type ErasurePreview = z.infer<typeof erasurePreviewSchema>;

/** `POST /api/events/{eventId}/erasure` erases the children's names. It needs no body. */
export const erasureRequestSchema = z.strictObject({
  keep: z
    .array(z.string().max(100_000))
    .max(10_000)
    .default([])
    .describe("Texts to leave as they are, each given as the preview's `before`."),
});
export type ErasureRequest = z.infer<typeof erasureRequestSchema>;

export const erasureSchema = erasedSchema.extend({
  damagedFilesDeleted: z
    .int()
    .optional()
    .describe(
      'Copies of the database that held the names and could not be rewritten. It is left out if there were none.',
    ),
});
export type Erasure = z.infer<typeof erasureSchema>;
