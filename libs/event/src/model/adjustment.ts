import type { EventRow } from './event-row';

/** Points that an organizer added to a team, or took from it. */
export interface Adjustment extends EventRow {
  stageId: string;
  /** The stage's latest published round when it was made. It is hidden from the public along with that round. */
  round: number;
  teamId: string;
  points: number;
  /** For organizers only. */
  reason: string;
  at: number;
}
