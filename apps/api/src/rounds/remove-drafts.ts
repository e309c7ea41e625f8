import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Match } from './match.entity';
import { Round } from './round.entity';

export async function removeDrafts(
  transaction: Transaction,
  facts: Facts,
  drafts: readonly Round[],
): Promise<void> {
  await transaction.remove(
    Match,
    drafts.flatMap(({ id }) => facts.matches.where('roundId', id)),
  );
  await transaction.remove(Round, drafts);
}
