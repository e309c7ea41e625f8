import type { TeamStatus } from '@plunge/tournament';
import type { ListedContact } from '../contacts';

export interface ListedTeam {
  name: string;
  schools: string[];
  /** Empty if the file gives none. */
  division: string;
  players: string[];
  status: TeamStatus;
  /** Left out where the file gives none. */
  coaches?: ListedContact[];
}

/** A team, or a part of one, as one row gives it. */
export interface TeamRow extends ListedTeam {
  row: number;
  /** When a form was sent, as the cell has it. */
  sent: string;
  /** Those under a captain's header, and those under the others. A captain may be in both. */
  captains: string[];
  members: string[];
  /** Whether a note beside it says that it is canceled. */
  notedCanceled: boolean;
}
