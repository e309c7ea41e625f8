import type { TeamStatus } from '@plunge/tournament';
import type { Team } from '../../model/row-types';

/** For pairing, a team that is excused from a round is late for that round alone. */
export function statusInRound(
  { status, excusedRound }: Pick<Team, 'status' | 'excusedRound'>,
  number: number,
): TeamStatus {
  return excusedRound === number && status !== 'withdrawn' ? 'late' : status;
}
