// Which matches are being played. Every rule about "live" matches starts from here.
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Match } from '../../model/row-types';
import { isUnfinished } from './stage-record';
import { byCall, isCalled } from './waves';

/** The matches that have been called to a table and have no result, in the order of their calls. */
export const openMatches = memoize((facts: Facts): Match[] =>
  facts.matches.all
    .flatMap((match) => {
      const round = facts.rounds.get(match.roundId);
      return round && isUnfinished(match) && isCalled(match, round) ? { match, round } : [];
    })
    .sort(byCall)
    .map(({ match }) => match),
);

/** The ids of a match's teams and of its table, each of which can be in one live match. */
export function needsOf({ a, b, tableId }: Match): string[] {
  return [a, b, tableId].filter((id) => id !== null);
}

/** For the id of each team and table, its open matches in the order of their calls. */
export const queues = memoize((facts: Facts): ReadonlyMap<string, readonly Match[]> => {
  const byNeed = new Map<string, Match[]>();
  for (const match of openMatches(facts))
    for (const id of needsOf(match)) byNeed.set(id, [...(byNeed.get(id) ?? []), match]);
  return byNeed;
});

/**
 * A live match is open, and first in line for its table and both of its teams. The next wave or round may be called
 * while a result is still out, and its matches then wait their turn.
 */
export function liveMatches(facts: Facts): Match[] {
  return openMatches(facts).filter((match) =>
    needsOf(match).every((id) => queues(facts).get(id)?.[0] === match),
  );
}

/** The open matches that are not live yet. */
export function matchesInLine(facts: Facts): Match[] {
  const live = new Set(liveMatches(facts));
  return openMatches(facts).filter((match) => !live.has(match));
}
