import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { awardsWithWinners, restsOnHiddenResults } from '../../queries/awards/winners';

/** Shows an award to the public, or hides it. A place that rests on hidden results stores the winners that it reveals. */
export async function setRevealed(
  transaction: Transaction,
  facts: Facts,
  awardId: string,
  revealed: boolean,
): Promise<void> {
  const award = found(
    awardsWithWinners(facts).find(({ id }) => id === awardId),
    'award',
  );
  const teamIds = revealed && restsOnHiddenResults(facts, award) ? award.teamIds : [];
  await transaction.update('awards', awardId, award.kind === 'place' ? { revealed, teamIds } : { revealed });
}

/** For when results are hidden afresh: the winners that were stored the last time may be out of date by now. */
export async function forgetRevealedWinners(transaction: Transaction, { awards }: Facts): Promise<void> {
  for (const { id, teamIds } of awards.where('kind', 'place'))
    if (teamIds.length > 0) await transaction.update('awards', id, { teamIds: [] });
}
