import type { CoachRequest, Contact } from '@plunge/contracts';
import type { EventRow } from './row-types';

/** A team belongs to it by name. Its link is in no table of the event. */
export interface School extends EventRow {
  name: string;
  /** For organizers only. */
  contacts?: Contact[] | null;
  /** For the message that carries its link. */
  language?: string | null;
  /** Takes the place of the event's cap for each school. */
  cap?: number | null;

  // An undo leaves these alone.
  /** It is here only because a team names it, and goes when none does. */
  implied?: boolean | null;
  /** When its coach last changed or confirmed anything. */
  answeredAt?: number | null;
  /** The number of its coach's latest action. */
  lastAction?: number | null;
}

/** What is not yet a team or a change to one. A waitlisted team keeps this row's id when it gets a place. */
export interface Entry extends EventRow {
  /** Its place in line. */
  position: number;
  schoolId: string;
  kind: 'waitlist' | CoachRequest['kind'];
  state: CoachRequest['state'];
  /** While it is open: the team, or waitlisted team, to change or withdraw, and its version when the coach asked. */
  teamId: string | null;
  basis: string | null;
  /** What the team was called then. */
  teamName: string;

  // Null where a request leaves the field as it is.
  name: string | null;
  players: string[] | null;
  divisionId: string | null;
  accessNeed: string | null;
  at: number;
}
