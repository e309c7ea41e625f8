import { msg } from '@plunge/i18n';
import type { Outcome, Points, Side } from '@plunge/rules';
import { z } from 'zod';
import { consentSchema } from './corrections';
import { explained } from './faults';
import { idSchema, reasonSchema } from './fields';
import { outcomeSchema, pointsSchema, sideSchema, storedSheetSchema } from './sheet';

export interface ScoredGame {
  ruleSet: string;
  outcome: Outcome;
  points: Points;
}

/** Who did not come to a match. Where neither came, each has a loss and no points. */
export type Absent = Side | 'both';

/** How a match ended. A void match was not played, and both teams count as excused. */
export type MatchEnding =
  | {
      kind: 'played';
      points: Points;
      /** Who won the deciding game of a level bracket match. */ decider?: Side;
    }
  | { kind: 'forfeit'; absent: Absent }
  | { kind: 'void' };

/** What the desk enters beats any phone. */
export type MatchResult = MatchEnding & {
  source: 'phone' | 'desk';
  /** Of a paper sheet that was entered game by game. */
  games?: ScoredGame[];
};

/** The reason that the desk sends when the winner of a forfeit is absent too. The server stores it with its key. */
// Not translated: the server recognizes it.
export const NEITHER_CAME = 'The other team is not here either.';

export const absentSchema = z.enum(['a', 'b', 'both']);

const possiblePointsSchema = explained(
  pointsSchema.refine(({ a, b }) => a % 5 === 0 && (a + b) % 10 === 0),
  msg('fields.score'),
);

/** `POST /api/events/{eventId}/matches/{matchId}/results`: a paper sheet, a forfeit or a correction. */
export const newResultSchema = z.strictObject({
  revision: z
    .int()
    .min(0)
    .describe("The match's revision as the organizer saw it. If it has moved on, nothing is saved."),
  ending: z
    .discriminatedUnion('kind', [
      z.strictObject({
        kind: z.literal('played'),
        points: possiblePointsSchema,
        games: z
          .array(outcomeSchema)
          .min(1)
          .max(100)
          .optional()
          .describe('How each game of the rotation ended. They must add up to the points.'),
        decider: sideSchema.optional().describe('Who won the deciding game of a level bracket match.'),
      }),
      z.strictObject({ kind: z.literal('forfeit'), absent: absentSchema }),
      z.strictObject({ kind: z.literal('void') }),
    ])
    .nullable()
    .describe("Null takes the desk's result away, so that the table's sheet counts again."),
  ...consentSchema.shape,
  reason: reasonSchema.optional().describe('Needed to void a match, or to replace a result with another.'),
});
export type NewResult = z.infer<typeof newResultSchema>;

/** `GET /api/events/{eventId}/matches/{matchId}/sheets`: every sheet of a match, in order of arrival. */
export const matchSheetsSchema = z.object({
  sheets: z.array(storedSheetSchema),
  countedId: z.string().nullable(),
});
export type MatchSheets = z.infer<typeof matchSheetsSchema>;

/** `POST /api/events/{eventId}/matches/{matchId}/review` settles a review. */
export const settlementSchema = z.strictObject({
  sheetId: idSchema
    .nullable()
    .describe("The sheet that counts. Null counts none, and keeps the desk's result if there is one."),
  keepResult: z
    .boolean()
    .optional()
    .describe('With a null sheet: the result that stands is kept, and the changes that wait are set aside.'),
  ...consentSchema.shape,
});
export type Settlement = z.infer<typeof settlementSchema>;

/** `POST /api/events/{eventId}/sheets/{sheetId}/review` settles a sheet whose match the desk does not know. */
export const straySettlementSchema = z.strictObject({
  matchId: idSchema.nullable().describe('A match of the same two teams to count it for. Null sets it aside.'),
  ...consentSchema.shape,
});
export type StraySettlement = z.infer<typeof straySettlementSchema>;
