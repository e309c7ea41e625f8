// Whom each team has played at a class's or club's earlier meetings.
import { MAX_EARLIER_WEIGHT } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';

/** What a match of the latest meeting weighs, and the share of that which is left after each further meeting. */
const LATEST = 100;
const FADING = 0.75;
/** Keeps a team's row small in an event of many rounds. */
const REMEMBERED = 40;

/** What a team takes along to the meeting after this one, heaviest first. Only a match that was played counts, or is being. */
export function opponentsAfter(facts: Facts, team: Team): NonNullable<Team['earlierOpponents']> {
  const weights = new Map(
    (team.earlierOpponents ?? []).map(({ teamId, weight }) => [teamId, Math.floor(weight * FADING)]),
  );
  const matches = [...facts.matches.where('a', team.id), ...facts.matches.where('b', team.id)];
  for (const { a, b, roundId, result } of matches) {
    const isPlayed = result ? result.kind === 'played' : Boolean(facts.rounds.get(roundId)?.publishedAt);
    const other = a === team.id ? b : a;
    if (isPlayed && other !== null) weights.set(other, (weights.get(other) ?? 0) + LATEST);
  }
  return [...weights]
    .filter(([teamId, weight]) => weight > 0 && facts.teams.get(teamId))
    .map(([teamId, weight]) => ({ teamId, weight: Math.min(MAX_EARLIER_WEIGHT, weight) }))
    .sort((one, other) => other.weight - one.weight)
    .slice(0, REMEMBERED);
}

export function earlierPairs(facts: Facts, divisionId: string): [string, string, number][] {
  return facts.teams
    .where('divisionId', divisionId)
    .flatMap(({ id, earlierOpponents }) =>
      (earlierOpponents ?? []).map(({ teamId, weight }): [string, string, number] => [id, teamId, weight]),
    );
}
