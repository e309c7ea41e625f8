// A team that misses a round, or the rest of the day.
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { found, Refusal } from '../refusal';
import { enterResult } from '../results/corrections';
import { retireMatches } from '../results/retire';
import { Match } from '../rounds/match.entity';
import { newMatch } from '../rounds/new-match';
import { isUnfinished, plannedRounds } from '../rounds/stage-record';
import { roundOf } from '../seating/places';
import { firstRound } from '../stages/progress';
import { Team } from '../teams/team.entity';

function publishedMatches(facts: Facts, { id }: Team): Match[] {
  return [...facts.matches.where('a', id), ...facts.matches.where('b', id)].filter(
    (match) => roundOf(facts, match).publishedAt !== null,
  );
}

/** A sheet that breaks a rule counts for no progress, but its games were played. */
function hasGames({ progress, doubts }: Match): boolean {
  return (progress?.games.length ?? 0) > 0 || doubts.length > 0;
}

export async function excuse(
  transaction: Transaction,
  organizerId: string,
  teamId: string,
  number: number,
): Promise<void> {
  const facts = await transaction.facts();
  const team = found(facts.teams.get(teamId), 'team');
  const stages = facts.stages.where('divisionId', team.divisionId).filter((stage) => {
    const first = firstRound(facts, stage);
    return first <= number && number < first + plannedRounds(facts, stage);
  });
  const match = publishedMatches(facts, team).find((each) => roundOf(facts, each).number === number);
  const stage = match && facts.stages.get(roundOf(facts, match).stageId);
  if (stages.length === 0) throw new Refusal('conflict', `No round ${number} is planned for ${team.name}.`);
  if ((stage ? [stage] : stages).every(isBracket))
    throw new Refusal(
      'conflict',
      'Nobody can be excused in a bracket, since one team must go on. Enter a forfeit.',
    );
  if (match && (match.result || hasGames(match))) {
    throw new Refusal(
      'conflict',
      `The match of ${team.name} in round ${number} already has ${match.result ? 'a result' : 'games scored'}. Open its table to correct it, void it or enter a forfeit.`,
    );
  }
  transaction.note(`Excused ${team.name} from round ${number}.`);
  // In a published round its absence is on record anyway, and must not cancel an excuse from the next.
  if (!match || (team.excusedRound ?? 0) < number)
    await transaction.update(Team, teamId, { excusedRound: number });
  if (!match) return;

  const opponent = facts.teams.get(match.a === teamId ? match.b : match.a);
  if (opponent && stage?.kind !== 'swiss') {
    // A bye in a pool earns nothing, so the opponent does better to be excused as well.
    const voiding = {
      revision: match.revision,
      ending: { kind: 'void' as const },
      reason: 'One team is excused.',
    };
    return enterResult(match.id, voiding)(transaction, organizerId);
  }
  await retireMatches(transaction, facts, [match]);
  if (!opponent) return;
  if (opponent.status === 'late' || opponent.status === 'withdrawn')
    return transaction.note(`${opponent.name} is not here either.`);
  transaction.note(`${opponent.name} has a bye.`);
  await transaction.insert(Match, [
    newMatch({ roundId: match.roundId, tableId: null, a: opponent.id, b: null, toss: 'a', byHand: true }),
  ]);
}

export async function takeExcuseBack(transaction: Transaction, teamId: string): Promise<void> {
  const team = found((await transaction.facts()).teams.get(teamId), 'team');
  transaction.note(`Took back the excuse of ${team.name}.`);
  await transaction.update(Team, teamId, { excusedRound: null });
}

/** A team that has withdrawn forfeits each match that it has not begun. One with games scored is left to be finished. */
export async function forfeitUnbegun(
  transaction: Transaction,
  organizerId: string,
  team: Team,
): Promise<void> {
  const open = publishedMatches(await transaction.facts(), team).filter(
    (each) => isUnfinished(each) && !hasGames(each),
  );
  for (const { id, a, revision } of open) {
    const ending = { kind: 'forfeit', absent: a === team.id ? 'a' : 'b' } as const;
    await enterResult(id, { revision, ending })(transaction, organizerId);
  }
}
