// A team that misses a round, or the rest of the day.
import type { Excuse } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Match, Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { roundOf } from '../../queries/play/occupancy';
import { firstRound } from '../../queries/play/progress';
import { isLatestRound, publishedRounds } from '../../queries/play/stage-order';
import { isUnfinished, plannedRounds } from '../../queries/play/stage-record';
import { newMatch } from '../play/new-match';
import { retireMatches } from '../play/retire';
import { enterResult } from '../results/corrections';

function publishedMatches(facts: Facts, { id }: Team): Match[] {
  return [...facts.matches.where('a', id), ...facts.matches.where('b', id)].filter(
    (match) => roundOf(facts, match).publishedAt !== null,
  );
}

/** A sheet that breaks a rule counts for no progress, but its games were played. */
function hasGames({ progress, doubts }: Match): boolean {
  return (progress?.games.length ?? 0) > 0 || doubts.length > 0;
}

function wonByForfeit({ a, result }: Match, teamId: string): boolean {
  return result?.kind === 'forfeit' && result.absent === (a === teamId ? 'b' : 'a');
}

function neitherCame(transaction: Transaction, { id, revision }: Match): Promise<void> {
  const ending = { kind: 'forfeit', absent: 'both' } as const;
  return enterResult(id, { revision, ending, reason: msg('history.reason.neitherCame') })(transaction);
}

export async function excuse(
  transaction: Transaction,
  teamId: string,
  { round: number }: Excuse,
): Promise<void> {
  const facts = await transaction.facts();
  const team = found(facts.teams.get(teamId), 'team');
  const stages = facts.stages.where('divisionId', team.divisionId).filter((stage) => {
    const first = firstRound(facts, stage);
    return first <= number && number < first + plannedRounds(facts, stage);
  });
  const match = publishedMatches(facts, team).find((each) => roundOf(facts, each).number === number);
  const stage = match && facts.stages.get(roundOf(facts, match).stageId);
  if (stages.length === 0)
    throw new Refusal('conflict', msg('event-refusals.noSuchRound', { team: team.name, round: number }));
  if ((stage ? [stage] : stages).every(isBracket))
    throw new Refusal('conflict', msg('event-refusals.excuseInBracket'));
  const walkover = match !== undefined && wonByForfeit(match, teamId) && isLatestRound(facts, match.roundId);
  if (match && !walkover && (match.result || hasGames(match))) {
    throw new Refusal(
      'conflict',
      msg(match.result ? 'event-refusals.excuseHasResult' : 'event-refusals.excuseHasGames', {
        team: team.name,
        round: number,
      }),
    );
  }
  transaction.note(msg('history.excused', { team: team.name, round: number }));
  // In a published round its absence is on record anyway, and must not cancel an excuse from the next.
  if (!match || (team.excusedRound ?? 0) < number)
    await transaction.update('teams', teamId, { excusedRound: number });
  if (!match) return;

  const opponent = facts.teams.get(match.a === teamId ? match.b : match.a);
  if (walkover && opponent?.status !== 'withdrawn') return neitherCame(transaction, match);
  if (opponent && (walkover || stage?.kind !== 'swiss')) {
    // A bye in a pool earns nothing, so the opponent does better to be excused as well.
    const voiding = {
      revision: match.revision,
      ending: { kind: 'void' as const },
      reason: msg('history.reason.excused'),
    };
    return enterResult(match.id, voiding)(transaction);
  }
  await retireMatches(transaction, facts, [match]);
  if (!opponent) return;
  if (opponent.status === 'late' || opponent.status === 'withdrawn')
    return transaction.note(msg('history.alsoAbsent', { team: opponent.name }));
  transaction.note(msg('history.hasBye', { team: opponent.name }));
  await transaction.insert('matches', [
    newMatch(transaction, {
      roundId: match.roundId,
      tableId: null,
      a: opponent.id,
      b: null,
      toss: 'a',
      byHand: true,
    }),
  ]);
}

export async function takeExcuseBack(transaction: Transaction, teamId: string): Promise<void> {
  const team = found((await transaction.facts()).teams.get(teamId), 'team');
  transaction.note(msg('history.unexcused', { team: team.name }));
  await transaction.update('teams', teamId, { excusedRound: null });
}

/** Its round is still being played, or was until this match was given up. A team that leaves later keeps its win. */
function isStillOn(facts: Facts, match: Match): boolean {
  const others = facts.matches.where('roundId', match.roundId).filter((each) => each !== match);
  if (isLatestRound(facts, match.roundId) && others.some(isUnfinished)) return true;
  // A replay is played after later rounds, so those count too.
  const { number, stageId } = roundOf(facts, match);
  const later = facts.stages
    .where('divisionId', found(facts.stages.get(stageId), 'stage').divisionId)
    .flatMap((stage) => publishedRounds(facts, stage))
    .filter((round) => round.number > number);
  const rows = [...others, ...later, ...later.flatMap(({ id }) => facts.matches.where('roundId', id))];
  return rows.every(({ version }) => version <= match.version);
}

/**
 * A team that has withdrawn forfeits each match that it has not begun, and gives up a win that it has only because
 * its opponent left first. A match with games scored is left to be finished.
 */
export async function forfeitUnbegun(transaction: Transaction, team: Team): Promise<void> {
  const facts = await transaction.facts();
  for (const match of publishedMatches(facts, team).filter((each) => !hasGames(each))) {
    const { id, a, b, revision, byHand } = match;
    const opponent = facts.teams.get(a === team.id ? b : a);
    const bothLeft = opponent?.status === 'withdrawn';
    if (!opponent) {
      if (!byHand || !isStillOn(facts, match)) continue;
      transaction.note(msg('history.lostBye'));
      await retireMatches(transaction, facts, [match]);
    } else if (!isUnfinished(match)) {
      if (bothLeft && wonByForfeit(match, team.id) && isStillOn(facts, match))
        await neitherCame(transaction, match);
    } else if (opponent.status === 'late' && !match.slot) {
      const reason = msg('history.reason.late', { team: opponent.name });
      await enterResult(id, { revision, ending: { kind: 'void' }, reason })(transaction);
    } else {
      const absent = bothLeft ? 'both' : a === team.id ? 'a' : 'b';
      await enterResult(id, { revision, ending: { kind: 'forfeit', absent } })(transaction);
    }
  }
}
