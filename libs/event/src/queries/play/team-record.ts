import type { TeamRecord } from '@plunge/contracts';
import type { TeamRound } from '@plunge/tournament';
import type { Play, PlayedMatch } from './stage-record';

/** How a match ended for one of its two teams. A deciding game settles a level one. */
export function resultFor({ a, result }: PlayedMatch, teamId: string): TeamRound['result'] {
  const [own, other] = a === teamId ? (['a', 'b'] as const) : (['b', 'a'] as const);
  if (!result || result.kind === 'void') return null;
  if (result.kind === 'forfeit') return result.absent === other ? 'win' : 'loss';
  const lead = result.points[own] - result.points[other];
  if (lead !== 0) return lead > 0 ? 'win' : 'loss';
  if (!result.decider) return 'draw';
  return result.decider === own ? 'win' : 'loss';
}

/** Its matches against another team, in every stage. */
export function matchesOfTeam({ matches }: Play, teamId: string): PlayedMatch[] {
  return [...matches.where('a', teamId), ...matches.where('b', teamId)].filter(({ b }) => b !== null);
}

/** As in the standings, a bye is a win in a Swiss round, once a match of that round is over. */
function isWonBye({ rounds, stages, matches }: Play, roundId: string): boolean {
  const isSwiss = stages.get(rounds.get(roundId)?.stageId)?.kind === 'swiss';
  return isSwiss && matches.where('roundId', roundId).some(({ result }) => result && result.kind !== 'void');
}

/** Over all stages. */
export function recordOf(play: Play, teamId: string): TeamRecord {
  const byes = play.matches
    .where('a', teamId)
    .filter(({ b, roundId }) => b === null && isWonBye(play, roundId));
  const results = matchesOfTeam(play, teamId).map((match) => resultFor(match, teamId));
  const count = (result: TeamRound['result']): number => results.filter((each) => each === result).length;
  return { wins: count('win') + byes.length, draws: count('draw'), losses: count('loss') };
}
