// What the desk can do to a score.
import type { NewAdjustment, NewResult, Replay } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import type { Match } from '../../model/row-types';
import { publishedRounds } from '../../queries/play/stage-order';
import { stageRecord } from '../../queries/play/stage-record';
import { deskResult } from '../../queries/results/desk-result';
import { matchFile } from '../../queries/results/match-file';
import { describeEnding, describeMatch } from '../../queries/results/match-words';
import { newMatch } from '../play/new-match';
import { retireMatches } from '../play/retire';
import type { Correction } from './correct';
import { reconcile, settledReviewOf } from './reconcile';

function checkSeen(match: Match, revision: number): void {
  if (revision === match.revision) return;
  throw new Refusal(
    'conflict',
    "This match's result changed while you were looking at it. Check the new one, then try again.",
  );
}

/** A paper sheet, a forfeit, a void or a corrected score. It also settles any review of the match. */
export function enterResult(matchId: string, { revision, ending, reason }: NewResult): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const file = matchFile(facts, matchId);
    const { match } = file;
    checkSeen(match, revision);
    if (!reason && ending && (match.result || ending.kind === 'void')) {
      throw new Refusal(
        'bad-input',
        `Give a reason for ${match.result ? 'replacing the result' : 'voiding the match'}.`,
      );
    }
    if (ending?.kind === 'played' && ending.decider && !(match.slot && ending.points.a === ending.points.b))
      throw new Refusal('bad-input', 'Only a bracket match that ends level has a deciding game.');
    const change = ending
      ? { result: deskResult(ending, file.format), settled: settledReviewOf(file, match.countedSheetId) }
      : { result: null };
    transaction.note(`${describeEnding(facts, match, ending)}${reason ? ` Reason: ${reason}` : ''}`);
    await reconcile(transaction, file, { reason, change });
  };
}

/** The fresh match has a new id, so that taps of the first playing can never count for the second. */
export function replayMatch(matchId: string, { revision, reason }: Replay): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const { match } = matchFile(facts, matchId);
    checkSeen(match, revision);
    const was =
      match.result?.kind === 'played'
        ? `, which stood at ${match.result.points.a}–${match.result.points.b},`
        : '';
    transaction.note(`Voided ${describeMatch(facts, match)}${was} to be played again. Reason: ${reason}`);
    await retireMatches(transaction, facts, [match]);
    await transaction.insert('matches', [newMatch(transaction, match)]);
  };
}

export function adjustPoints({ teamId, points, reason }: NewAdjustment): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const team = found(facts.teams.get(teamId), 'team');
    const stage = facts.stages
      .where('divisionId', team.divisionId)
      .findLast((each) => !isBracket(each) && stageRecord(facts, each).teams.some(({ id }) => id === teamId));
    if (!stage)
      throw new Refusal(
        'conflict',
        `${team.name} is in no table of standings, so it has no points to adjust.`,
      );
    const round = publishedRounds(facts, stage).at(-1)?.number ?? 0;
    transaction.note(
      `${points > 0 ? `Gave ${points} points to` : `Took ${-points} points from`} ${team.name}. Reason: ${reason}`,
    );
    await transaction.insert('adjustments', [
      { id: transaction.newId(), stageId: stage.id, round, teamId, points, reason, at: transaction.now },
    ]);
  };
}
