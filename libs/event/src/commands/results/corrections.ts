// What the desk can do to a score.
import { NEITHER_CAME, type NewAdjustment, type NewResult, type Replay } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import type { Match } from '../../model/row-types';
import { publishedRounds } from '../../queries/play/stage-order';
import { stageRecord } from '../../queries/play/stage-record';
import { deskResult } from '../../queries/results/desk-result';
import { matchFile } from '../../queries/results/match-file';
import { describeEnding, describeMatch, describeScore } from '../../queries/results/match-words';
import { newMatch } from '../play/new-match';
import { retireMatches } from '../play/retire';
import type { Correction } from './correct';
import { reconcile, settledReviewOf, type Ruling } from './reconcile';

function checkSeen(match: Match, revision: number): void {
  if (revision === match.revision) return;
  throw new Refusal('conflict', msg('event-refusals.resultChanged'));
}

function withReason(action: Message, reason: Ruling['reason']): Message {
  return reason ? msg('history.withReason', { action, reason }) : action;
}

/** A paper sheet, a forfeit, a void or a corrected score. It also settles any review of the match. */
export function enterResult(
  matchId: string,
  { revision, ending, reason: given }: Omit<NewResult, 'reason'> & Pick<Ruling, 'reason'>,
): Correction {
  const reason = given === NEITHER_CAME ? msg('history.reason.neitherCame') : given;
  return async (transaction) => {
    const facts = await transaction.facts();
    const file = matchFile(facts, matchId);
    const { match } = file;
    checkSeen(match, revision);
    if (!reason && ending && (match.result || ending.kind === 'void')) {
      throw new Refusal(
        'bad-input',
        msg(match.result ? 'event-refusals.reasonToReplace' : 'event-refusals.reasonNotToCount'),
      );
    }
    if (ending?.kind === 'played' && ending.decider && !(match.slot && ending.points.a === ending.points.b))
      throw new Refusal('bad-input', msg('event-refusals.needlessDecider'));
    const change = ending
      ? { result: deskResult(ending, file.format), settled: settledReviewOf(file, match.countedSheetId) }
      : { result: null };
    transaction.note(withReason(describeEnding(facts, match, ending), reason));
    await reconcile(transaction, file, { reason, change });
  };
}

/** The fresh match has a new id, so that taps of the first playing can never count for the second. */
export function replayMatch(matchId: string, { revision, reason }: Replay): Correction {
  return async (transaction) => {
    const facts = await transaction.facts();
    const { match } = matchFile(facts, matchId);
    checkSeen(match, revision);
    const which = { match: describeMatch(facts, match) };
    const action =
      match.result?.kind === 'played'
        ? msg('history.replayScored', { ...which, score: describeScore(facts, match, match.result) })
        : msg('history.replay', which);
    transaction.note(withReason(action, reason));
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
    if (!stage) throw new Refusal('conflict', msg('event-refusals.noPoints', { team: team.name }));
    const round = publishedRounds(facts, stage).at(-1)?.number ?? 0;
    const values = { points: Math.abs(points), team: team.name };
    transaction.note(
      withReason(msg(points > 0 ? 'history.gavePoints' : 'history.tookPoints', values), reason),
    );
    await transaction.insert('adjustments', [
      { id: transaction.newId(), stageId: stage.id, round, teamId, points, reason, at: transaction.now },
    ]);
  };
}
