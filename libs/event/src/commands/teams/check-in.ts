import type { CheckIn } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { freezeFinishedStages } from '../play/freeze-stages';
import { teamsNamed } from '../../queries/teams/teams-named';

export async function checkIn(transaction: Transaction, { teamIds, status }: CheckIn): Promise<void> {
  const { teams } = await transaction.facts();
  const changing = [...new Set(teamIds)]
    .map((id) => found(teams.get(id), 'team'))
    .filter((team) => team.status !== status && team.status !== 'withdrawn');
  if (changing.length === 0) return;
  transaction.note(
    msg(status === 'present' ? 'history.checkedIn' : `history.marked.${status}`, teamsNamed(changing)),
  );
  await freezeFinishedStages(transaction);
  for (const { id } of changing) await transaction.update('teams', id, { status });
}

/** The server picks the teams, so that one which another desk has just checked in is not among them. */
export async function closeCheckIn(transaction: Transaction): Promise<void> {
  const { teams } = await transaction.facts();
  await checkIn(transaction, {
    teamIds: teams.where('status', 'expected').map(({ id }) => id),
    status: 'late',
  });
}
