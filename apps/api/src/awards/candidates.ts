import type { Candidate, Conduct } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import type { Facts } from '../database/facts';

/** Every rated team that is still in, by its average rating and then by how many ratings stand behind that. */
export function candidatesFor(facts: Facts, conduct: Conduct): Candidate[] {
  return facts.teams.all
    .filter(({ status }) => status !== 'withdrawn')
    .map(({ id }) => ({ teamId: id, ratings: ratingsOf(facts, id, conduct) }))
    .filter(({ ratings }) => ratings.length > 0)
    .map((team) => ({
      ...team,
      average: team.ratings.reduce((sum, { rating }) => sum + rating, 0) / team.ratings.length,
    }))
    .sort((a, b) => b.average - a.average || b.ratings.length - a.ratings.length);
}

function ratingsOf(facts: Facts, teamId: string, conduct: Conduct): Candidate['ratings'] {
  return SIDES.flatMap((side) =>
    facts.matches.where(side, teamId).flatMap(({ ratings, roundId, tableId }) => {
      const rating = ratings?.[side][conduct];
      if (rating === undefined) return [];
      const round = facts.rounds.get(roundId)?.number ?? 0;
      return {
        round,
        table: facts.tables.get(tableId)?.number ?? null,
        rating,
        compliment: ratings?.[side].compliment || null,
      };
    }),
  ).sort((a, b) => a.round - b.round);
}
