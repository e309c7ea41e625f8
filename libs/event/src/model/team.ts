import type { TeamStatus } from '@plunge/tournament';
import type { EventRow } from './event-row';

export interface Team extends EventRow {
  divisionId: string;
  /** The order of signing up, in which lots are drawn. */
  position: number;
  name: string;
  schools: string[];
  /** Children's names: for organizers only. */
  players: string[];
  status: TeamStatus;
  /** The number of a round that it sits out. It is paired again after that by itself. */
  excusedRound?: number | null;
  /** The words that an organizer has approved for its certificates. */
  compliment?: string | null;
}
