import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';

/** Takes published matches away. Their revisions and sheets stay, and anything more that a phone adds goes to review. */
export async function retireMatches(
  transaction: Transaction,
  facts: Facts,
  matches: readonly Match[],
): Promise<void> {
  for (const { id, length } of matches.flatMap((match) => facts.sheets.where('matchId', match.id))) {
    await transaction.update('sheets', id, { matchId: null, reviewedLength: length });
  }
  await transaction.remove('matches', matches);
}
