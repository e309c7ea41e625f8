import type { RoundRatingsView } from '@plunge/contracts';
import { SIDES, type Side } from '@plunge/rules';
import type { Rating } from '@plunge/scoresheet';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { found } from '../../model/refusal';
import type { Match } from '../../model/row-types';

/** What one monitor said of one team. */
export interface TeamRating {
  match: Match;
  side: Side;
  teamId: string;
  rating: Rating;
}

/** The phone's ratings, with whatever was entered from paper laid over them field by field. */
export const ratingsOf = memoize((match: Match): TeamRating[] =>
  SIDES.flatMap((side) => {
    const rating = { ...match.ratings?.[side], ...match.paperRatings?.[side] };
    const teamId = match[side];
    return teamId !== null && Object.keys(rating).length > 0 ? [{ match, side, teamId, rating }] : [];
  }),
);

export function roundNumberOf(facts: Facts, match: Match): number {
  return facts.rounds.get(match.roundId)?.number ?? 0;
}

/** By round. */
export function ratingsOfTeam(facts: Facts, teamId: string): TeamRating[] {
  return SIDES.flatMap((side) => facts.matches.where(side, teamId))
    .sort((one, other) => roundNumberOf(facts, one) - roundNumberOf(facts, other))
    .flatMap((match) => ratingsOf(match).filter((rating) => rating.teamId === teamId));
}

export function roundRatingsView(facts: Facts, { roundId }: { roundId: string }): RoundRatingsView {
  const none = { a: {}, b: {} };
  const table = ({ tableId }: Match): number => facts.tables.get(tableId)?.number ?? 0;
  return {
    matches: facts.matches
      .where('roundId', found(facts.rounds.get(roundId), 'round').id)
      .toSorted((one, other) => one.wave - other.wave || table(one) - table(other))
      .flatMap(({ id, tableId, a, b, ratings, paperRatings }) =>
        b === null || tableId === null
          ? []
          : { id, tableId, teams: { a, b }, phone: ratings ?? none, paper: paperRatings ?? none },
      ),
  };
}
