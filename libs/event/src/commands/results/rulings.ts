// How the organizer settles sheets that are in doubt. Each ruling is a correction.
import type { Settlement, StraySettlement } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found, Refusal } from '../../model/refusal';
import { sheetOf } from '../../model/stored-sheet';
import { matchFile } from '../../queries/results/match-file';
import { describeMatch } from '../../queries/results/match-words';
import { adopted } from '../../queries/results/strays';
import { withSubmission } from '../../queries/results/verdict';
import type { Correction } from './correct';
import { reconcile, settledReviewOf } from './reconcile';

export function settleReview(matchId: string, { sheetId, keepResult }: Settlement): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const file = matchFile(facts, matchId);
    transaction.note(msg('history.settled', { match: describeMatch(facts, file.match) }));
    if (sheetId !== null)
      found(
        file.sheets.find(({ id }) => id === sheetId),
        'sheet',
      );
    if (keepResult && sheetId !== null) throw new Refusal('bad-input', msg('event-refusals.sheetOrResult'));
    const { result, submission } = withSubmission(file.match, file.format, file.sheets.map(sheetOf));
    if (keepResult && !(result?.source === 'desk' || (result && submission)))
      throw new Refusal('conflict', msg('event-refusals.nothingToKeep'));
    const keepsResult = keepResult === true || (sheetId === null && result?.source === 'desk');
    // Beside a desk result the table's sheet stays chosen, since it still carries the ratings.
    const change = keepsResult
      ? { settled: settledReviewOf(file, file.match.countedSheetId) }
      : { settled: settledReviewOf(file, sheetId), result: null, submission: null };
    await reconcile(transaction, file, { change });
  };
}

/** Sets a stray aside, or enters what it says as the result of a match between the same two teams. */
export function settleStray(sheetId: string, { matchId }: StraySettlement): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const stray = found(
      facts.sheets.where('matchId', null).find(({ id }) => id === sheetId),
      'sheet',
    );
    transaction.note(
      msg(matchId === null ? 'history.strayAside' : 'history.strayCounted', {
        table: facts.tables.get(stray.tableId)?.number ?? 0,
      }),
    );
    await transaction.update('sheets', sheetId, { reviewedLength: stray.length });
    if (matchId === null) return;

    const file = matchFile(facts, matchId);
    const score = adopted(facts, sheetOf(stray), file.match);
    if (!score) throw new Refusal('conflict', msg('event-refusals.otherTeams'));
    await reconcile(transaction, file, {
      reason: msg('history.reason.stray'),
      change: { result: score.result, settled: settledReviewOf(file, file.match.countedSheetId) },
    });
    if (score.ratings) await transaction.update('matches', matchId, { ratings: score.ratings });
  };
}
