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

/** Over all stages. A bye of a Swiss round is a win, as it is in the standings. */
export function recordOf(play: Play, teamId: string): TeamRecord {
  const byes = play.matches
    .where('a', teamId)
    .filter(({ b }) => b === null)
    .map(({ roundId }) => play.rounds.get(roundId))
    .filter((round) => round?.publishedAt && play.stages.get(round.stageId)?.kind === 'swiss');
  const results = matchesOfTeam(play, teamId).map((match) => resultFor(match, teamId));
  const count = (result: TeamRound['result']): number => results.filter((each) => each === result).length;
  return { wins: count('win') + byes.length, draws: count('draw'), losses: count('loss') };
}
