import type { Facts } from '../../model/facts';
import type { Round } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';

export async function removeDrafts(
  transaction: Transaction,
  facts: Facts,
  drafts: readonly Round[],
): Promise<void> {
  await transaction.remove(
    'matches',
    drafts.flatMap(({ id }) => facts.matches.where('roundId', id)),
  );
  await transaction.remove('rounds', drafts);
}
