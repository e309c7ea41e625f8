// Who sits where: tables, waves, monitors, and what the organizer asks of the pairing.
import { type Message, msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, nameOf, schoolsSchema } from './fields';
import { messageSchema } from './message';

const waveSchema = z.int().min(1).max(LIMITS.teams);

/** `PUT /api/events/{eventId}/table-limit`. Tables past the limit go out of use, and keep their codes. */
export const tableLimitSchema = z.strictObject({
  limit: wholeNumber(1, LIMITS.teams, (range) => msg('fields.tableLimit', range))
    .nullable()
    .describe('How many matches can be played at once. Null makes a table for every match.'),
});
export type TableLimit = z.infer<typeof tableLimitSchema>;

export const tableChangeSchema = z
  .strictObject({
    inUse: z.boolean(),
    monitorId: idSchema.nullable().describe("A monitor who sits elsewhere changes places with this table's."),
  })
  .partial();
export type TableChange = z.infer<typeof tableChangeSchema>;

const monitorSchema = z.strictObject({ name: nameOf('monitor'), schools: schoolsSchema });

/** `POST /api/events/{eventId}/monitors` adds them all or none, and seats them at the tables that have nobody. */
export const newMonitorsSchema = z.strictObject({
  monitors: explained(
    z.array(monitorSchema).min(1).max(LIMITS.teams),
    msg('fields.monitors', { limit: LIMITS.teams }),
  ),
});
export type NewMonitors = z.infer<typeof newMonitorsSchema>;

/** `PATCH /api/events/{eventId}/monitors/{monitorId}`. `DELETE` removes one who has had no match. */
export const monitorChangeSchema = monitorSchema.partial();
export type MonitorChange = z.infer<typeof monitorChangeSchema>;

export interface DeskMonitor extends z.infer<typeof monitorSchema> {
  id: string;
}

/** `POST /api/events/{eventId}/forbidden-pairs`. `DELETE …/forbidden-pairs/{pairId}` lets the two meet again. */
export const newForbiddenPairSchema = z.strictObject({ teamIds: z.tuple([idSchema, idSchema]) });
export type NewForbiddenPair = z.infer<typeof newForbiddenPairSchema>;

export const fixedTableSchema = z.strictObject({ tableId: idSchema.nullable() });
export type FixedTableChoice = z.infer<typeof fixedTableSchema>;

/** `POST /api/events/{eventId}/matches/{matchId}/move`. An unfinished match that is there takes this one's place. */
export const moveSchema = z.strictObject({
  tableId: idSchema,
  wave: waveSchema.optional().describe('By default the match stays in its wave.'),
});
export type MatchMove = z.infer<typeof moveSchema>;

/** Where a match is played. A match's id always stands for the same two teams. */
export const placingSchema = z.strictObject({
  matchId: idSchema,
  tableId: idSchema.nullable(),
  wave: waveSchema,
});
export type Placing = z.infer<typeof placingSchema>;

/** What a swap, a move and `POST /api/events/{eventId}/seating` answer: the matches that they changed. */
export const placingsSchema = z.object({ placings: z.array(placingSchema) });
export type Placings = z.infer<typeof placingsSchema>;

/** `POST /api/events/{eventId}/waves` calls a wave of some rounds to the tables. Calling it again changes nothing. */
export const waveCallSchema = z.strictObject({
  roundIds: z.array(idSchema).min(1).max(LIMITS.roundsAtOnce),
  wave: waveSchema,
});
export type WaveCall = z.infer<typeof waveCallSchema>;

export interface BrokenRule {
  /** One that pairing again might fix, or one that other tables might. */
  kind: 'pairing' | 'seating';
  /** A team of the match, or the bye, that breaks it. */
  teamId: string;
  message: string;
  messageMessage?: Message;
}

/** `GET /api/events/{eventId}/matches/{matchId}/reasons`: why these teams meet, or why this one has the bye. */
export const reasonsSchema = z.object({
  reasons: z.array(z.string()),
  reasonsMessage: z.array(messageSchema).optional(),
});
export type Reasons = z.infer<typeof reasonsSchema>;
