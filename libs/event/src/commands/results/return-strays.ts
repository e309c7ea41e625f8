import { memoize } from '../../model/memoize';
import { sheetOf, type StoredSheet } from '../../model/stored-sheet';
import type { Transaction } from '../../model/transaction';
import { matchFile } from '../../queries/results/match-file';
import { isSheetOf, wasPlayedAt } from '../../queries/results/strays';
import { reconcile } from './reconcile';

const headOf = memoize((stored: StoredSheet) => {
  const { matchId, teams } = sheetOf(stored);
  return { matchId, teams };
});

/**
 * Gives each match the sheets that first arrived while it was set aside or unpublished. It runs after every
 * organizer's write, since an undo, a redo or publishing can each bring a match back.
 */
export async function returnStrays(write: Transaction): Promise<void> {
  const transaction = write.unjournaled;
  const facts = await transaction.facts();
  const matchIds = new Set<string>();
  for (const stray of facts.sheets.where('matchId', null)) {
    const head = headOf(stray);
    const match = facts.matches.get(head.matchId);
    const round = facts.rounds.get(match?.roundId);
    if (!match || !round || !isSheetOf(head, match, round) || !wasPlayedAt(match, stray.tableId)) continue;
    await transaction.update('sheets', stray.id, { matchId: match.id });
    matchIds.add(match.id);
  }
  for (const id of matchIds) await reconcile(transaction, matchFile(await transaction.facts(), id));
}
