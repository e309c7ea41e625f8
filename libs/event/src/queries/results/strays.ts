// A stray is a sheet whose match the server does not know, as after going back to an older copy of the database.
import type { MatchResult, StraySheet } from '@plunge/contracts';
import type { Side } from '@plunge/rules';
import { tally, type Sheet } from '@plunge/scoresheet';
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Match, Round } from '../../model/row-types';
import { sheetOf } from '../../model/stored-sheet';

export function wasPlayedAt(match: Match, tableId: string): boolean {
  return [match, ...match.formerSeats].some((seat) => seat.tableId === tableId);
}

/** Whether the match that a sheet names is published, and is between the sheet's teams. */
export function isSheetOf({ teams }: Pick<Sheet, 'teams'>, { a, b }: Match, round: Round): boolean {
  return round.publishedAt !== null && a === teams.a.id && b === teams.b.id;
}

/** The sheet's sides in the match's order, if they are the same two teams. A team that was entered again is known by its name. */
function sidesIn(facts: Facts, sheet: Sheet, { a, b }: Match): [Side, Side] | undefined {
  const is = (side: Side, id: string | null): boolean =>
    sheet.teams[side].id === id ||
    nameKey(sheet.teams[side].name) === nameKey(facts.teams.get(id)?.name ?? '');
  if (is('a', a) && is('b', b)) return ['a', 'b'];
  return is('b', a) && is('a', b) ? ['b', 'a'] : undefined;
}

/** What a stray says of a match, whichever way round it has the teams. */
export function adopted(
  facts: Facts,
  sheet: Sheet,
  match: Match,
): { result: MatchResult; ratings: Match['ratings'] } | undefined {
  const sides = sidesIn(facts, sheet, match);
  if (!sides) return undefined;
  const [a, b] = sides;
  const { points, decider, ratings, ratable } = tally(sheet);
  return {
    result: {
      kind: 'played',
      points: { a: points[a], b: points[b] },
      ...(decider && match.slot && { decider: decider === a ? 'a' : 'b' }),
      source: 'desk',
    },
    ratings: ratable ? { a: ratings[a], b: ratings[b] } : null,
  };
}

/** The strays with entries that the organizer has not dealt with. */
export function straysToReview(facts: Facts): StraySheet[] {
  return facts.sheets
    .where('matchId', null)
    .filter(({ length, reviewedLength }) => length > reviewedLength)
    .map((stored) => {
      const sheet = sheetOf(stored);
      const match = facts.rounds
        .where('number', sheet.round)
        .filter(({ publishedAt }) => publishedAt !== null)
        .flatMap(({ id }) => facts.matches.where('roundId', id))
        .find((candidate) => candidate.b !== null && sidesIn(facts, sheet, candidate));
      return { tableId: stored.tableId, sheet, matchId: match?.id ?? null };
    });
}
