import type { Doubt, MatchResult, Progress, SeenRating } from '@plunge/contracts';
import type { Side } from '@plunge/rules';
import type { Clock } from '@plunge/tournament';
import type { Settlement, Submission, Tally } from '@plunge/scoresheet';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** A match's place in its bracket. */
export interface MatchSlot {
  id: string;
  /** The side that came from the slot's first source. Sides are drawn, so that they show no rank. */
  upper: Side;
  /** The organizer let the bracket stand, although the result sends this side on, or neither. */
  standsDespite?: Side | 'level';
}

@Entity('matches')
export class Match extends EventRow {
  @Column('text') roundId!: string;
  @Column('text', { nullable: true }) tableId!: string | null;
  /** From 1. Rounds that were paired together count their waves together. */
  @Column('integer') wave!: number;
  /** Follows the table's monitor until the match begins. */
  @Column('text', { nullable: true }) monitorId!: string | null;
  /** Where it was before each move. Those tables' phones may still hold a sheet of it. */
  @Column('simple-json') formerSeats!: { tableId: string; monitorId: string | null }[];
  @Column('text') a!: string;
  /** Null for a bye. */
  @Column('text', { nullable: true }) b!: string | null;
  @Column('text') toss!: Side;
  /** An organizer put these teams together, and not the pairing. */
  @Column('boolean') byHand!: boolean;
  @Column('simple-json', { nullable: true }) slot?: MatchSlot | null;
  /** Set for a match that was sent to its table after the rest of its wave, as a replay is. */
  @Column('double precision', { nullable: true }) calledAt?: number | null;
  /** Takes the place of the wave's clock, for a match that could not have its time on that one. */
  @Column('simple-json', { nullable: true }) ownClock?: Clock | null;
  /** Time that this table has on top of the round's. */
  @Column('integer') extraSeconds!: number;
  /** The organizer has seen that something was entered after time, and lets it count. */
  @Column('boolean') lateAccepted!: boolean;

  // Worked out from the match's sheets each time that one arrives.
  @Column('text', { nullable: true }) countedSheetId!: string | null;
  @Column('simple-json', { nullable: true }) progress!: Progress | null;
  @Column('simple-json', { nullable: true }) ratings!: Tally['ratings'] | null;
  @Column('simple-json') doubts!: Doubt[];

  /** Ratings entered at the desk. They are kept apart from the phone's, which would overwrite them. */
  @Column('simple-json', { nullable: true }) paperRatings?: Tally['ratings'] | null;
  /** The very low ratings that an organizer has dismissed. */
  @Column('simple-json', { nullable: true }) lowRatingsSeen?: SeenRating[] | null;

  @Column('simple-json', { nullable: true }) settled!: Settlement | null;
  /** Null until a table has submitted. Only a mend or the organizer's choice of a sheet moves it. */
  @Column('simple-json', { nullable: true }) submission?: Submission | null;
  /** The number of the latest revision, and a copy of its result. */
  @Column('integer') revision!: number;
  @Column('simple-json', { nullable: true }) result!: MatchResult | null;
}
