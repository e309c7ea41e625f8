import type { Doubt, MatchResult, Progress, SeenRating } from '@plunge/contracts';
import type { Side } from '@plunge/rules';
import type { SettledReview, Submission, Tally } from '@plunge/scoresheet';
import type { Clock } from '@plunge/tournament';
import type { EventRow } from './event-row';

/** A match's place in its bracket. */
export interface MatchSlot {
  id: string;
  /** The side that came from the slot's first source. Sides are drawn, so that they show no rank. */
  upper: Side;
  /** The organizer let the bracket stand, although the result sends this side on, or neither. */
  standsDespite?: Side | 'level';
}

export interface Match extends EventRow {
  roundId: string;
  tableId: string | null;
  /** From 1. Rounds that were paired together count their waves together. */
  wave: number;
  /** Follows the table's monitor until the match begins. */
  monitorId: string | null;
  /** Where it was before each move. Those tables' phones may still hold a sheet of it. */
  formerSeats: { tableId: string; monitorId: string | null }[];
  a: string;
  /** Null for a bye. */
  b: string | null;
  toss: Side;
  /** An organizer put these teams together, and not the pairing. */
  byHand: boolean;
  slot?: MatchSlot | null;
  /** Set for a match that was sent to its table after the rest of its wave, as a replay is. */
  calledAt?: number | null;
  /** Takes the place of the wave's clock, for a match that could not have its time on that one. */
  ownClock?: Clock | null;
  /** Time that this table has on top of the round's. */
  extraSeconds: number;
  /** The organizer has seen that something was entered after time, and lets it count. */
  lateAccepted: boolean;

  // Worked out from the match's sheets each time that one arrives.
  countedSheetId: string | null;
  progress: Progress | null;
  ratings: Tally['ratings'] | null;
  doubts: Doubt[];

  /** Ratings entered at the desk. They are kept apart from the phone's, which would overwrite them. */
  paperRatings?: Tally['ratings'] | null;
  /** The very low ratings that an organizer has dismissed. */
  lowRatingsSeen?: SeenRating[] | null;

  settled: SettledReview | null;
  /** Null until a table has submitted. Only a mend or the organizer's choice of a sheet moves it. */
  submission?: Submission | null;
  /** The number of the latest revision, and a copy of its result. */
  revision: number;
  result: MatchResult | null;
}
