import type { CheckIn } from '@plunge/contracts';
import { found } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { freezeFinishedStages } from '../play/freeze-stages';

export async function checkIn(transaction: Transaction, { teamIds, status }: CheckIn): Promise<void> {
  const { teams } = await transaction.facts();
  const changing = [...new Set(teamIds)]
    .map((id) => found(teams.get(id), 'team'))
    .filter((team) => team.status !== status && team.status !== 'withdrawn');
  if (changing.length === 0) return;
  const who = changing.length === 1 ? changing[0]?.name : `${changing.length} teams`;
  transaction.note(status === 'present' ? `Checked in ${who}.` : `Marked ${who} as ${status}.`);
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
