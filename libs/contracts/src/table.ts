// What a monitor's phone sends and sees. Its requests carry the table's code as `Authorization: Bearer CODE`.
// A code is read whatever its case, spaces or dashes.
import type { Message } from '@plunge/i18n';
import type { MatchFormat, Side } from '@plunge/rules';
import type { Sheet } from '@plunge/scoresheet';
import type { Clock } from '@plunge/tournament';
import { z } from 'zod';
import type { Announcement, CallKind, CallState } from './floor';
import type { PublicAward } from './public';
import type { MatchResult } from './results';

/** The answer to `PUT /api/table/sheets/{sheetId}`, which takes a whole sheet: this many of its entries are on disk. */
export const receiptSchema = z.object({
  length: z.int(),
  storedAs: z
    .string()
    .optional()
    .describe('The id that it is kept under, if it had forked from the copy with its own.'),
});
export type Receipt = z.infer<typeof receiptSchema>;

export interface TableMatch {
  id: string;
  division: string;
  divisionMessage?: Message;
  round: number;
  /** Such as "Semifinal" or "Pool B". */
  title?: string;
  titleMessage?: Message;
  /** Null unless the round is played in waves. */
  wave: number | null;
  teams: Record<Side, { id: string; name: string }>;
  toss: Side;
  format: MatchFormat;
  /** With this table's extra time in it. */
  clock: Clock;
  extraSeconds: number;
  result: MatchResult | null;
  inReview: boolean;
  /** False once there is a result that even the phone which submitted it can change only through review. */
  mendable: boolean;
  /** The sheets that the organizer has ruled on. */
  ruledOn: string[];
  /** The sheet that counts, or failing that the newest: the one that a second phone takes over. Its ratings are blanked. */
  sheet: Sheet | null;
}

/** The topic `table/{code}`. */
export interface TableView {
  event: { id: string; slug: string; name: string; timeZone: string; rehearsal: boolean };
  /** When children's names were last erased. A phone then drops the compliments that it has kept. */
  erasedAt: number | null;
  /** `earlierIds` are the tables that had its code at earlier meetings. Their late sheets are sent under it too. */
  table: { id: string; number: number; earlierIds?: string[] };
  /** The origins at which phones may be keeping its sheets. A snapshot that an earlier release stored lacks them. */
  addresses?: string[];
  /** The table's latest match and any earlier one that is unfinished, oldest first. */
  matches: TableMatch[];
  /** Unfinished matches that have gone to another table. One that this table had begun stays in `matches` too. */
  moved: { matchId: string; teams: Record<Side, string>; table: number }[];
  /** How many entries the server holds of every sheet that this table has sent. */
  lengths: Record<string, number>;
  /** This table's calls that the desk has not finished with. */
  calls: { id: string; kind: CallKind; state: CallState; teamId: string | null }[];
  /** Newest first. */
  announcements: Announcement[];
  /** Only those revealed. */
  awards: PublicAward[];
  /** No further round is planned, in any division. */
  lastRound: boolean;
  /** Nothing comes after its latest match for now: that division has ended, or has gone on at other tables. */
  spare: boolean;
}
