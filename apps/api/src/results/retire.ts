import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Match } from '../rounds/match.entity';
import { StoredSheet } from '../sheets/stored-sheet.entity';

/** Takes published matches away. Their revisions and sheets stay, and anything more that a phone adds goes to review. */
export async function retireMatches(
  transaction: Transaction,
  facts: Facts,
  matches: readonly Match[],
): Promise<void> {
  for (const { id, length } of matches.flatMap((match) => facts.sheets.where('matchId', match.id))) {
    await transaction.update(StoredSheet, id, { matchId: null, reviewedLength: length });
  }
  await transaction.remove(Match, matches);
}
