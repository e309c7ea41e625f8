// Whether a table's monitor has a further match to wait for.
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { publishedRounds } from './stage-order';
import { plannedRounds } from './stage-record';

/** For each division, the number of its latest round and whether another is planned. */
const progressOf = memoize(
  (facts: Facts) =>
    new Map(
      facts.divisions.all.map(({ id }) => {
        const stages = facts.stages.where('divisionId', id);
        const numbers = stages.flatMap((stage) => publishedRounds(facts, stage).map(({ number }) => number));
        const goesOn = stages.some(
          (stage) => publishedRounds(facts, stage).length < plannedRounds(facts, stage),
        );
        return [id, { latest: Math.max(0, ...numbers), goesOn }];
      }),
    ),
);

export function isLastRound(facts: Facts): boolean {
  return [...progressOf(facts).values()].every(({ goesOn }) => !goesOn);
}

/** It has had matches, and each one's division has ended with it or gone on to a later round. */
export function isSpare(facts: Facts, tableId: string): boolean {
  const rounds = facts.matches
    .where('tableId', tableId)
    .flatMap(({ roundId }) => facts.rounds.get(roundId) ?? [])
    .filter(({ publishedAt }) => publishedAt !== null);
  return (
    rounds.length > 0 &&
    rounds.every(({ stageId, number }) => {
      const division = progressOf(facts).get(facts.stages.get(stageId)?.divisionId ?? '');
      return !division?.goesOn || number < division.latest;
    })
  );
}
