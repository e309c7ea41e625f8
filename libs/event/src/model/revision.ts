import type { MatchResult } from '@plunge/contracts';
import type { EventRow } from './event-row';

/** Each result that a match has had. Revisions are only ever added. */
export interface Revision extends EventRow {
  matchId: string;
  number: number;
  /** Null where the match was opened again. */
  result: MatchResult | null;
  sheetId: string | null;
  organizerId: string | null;
  reason: string | null;
  at: number;
}
