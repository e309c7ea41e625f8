// Divisions on different clocks start and stop apart, so each clock has its own schedule lines and its own tables.

export interface ClockedDivision {
  id: string;
  ownClock?: boolean;
}

/** The `divisionId` of the schedule lines that a division follows. It is undefined for the shared clock. */
export function clockIdOf(divisions: readonly ClockedDivision[], id: string | undefined): string | undefined {
  return divisions.length > 1 && divisions.some((each) => each.id === id && each.ownClock) ? id : undefined;
}

/** The divisions on each clock, with the shared clock first. */
export function byClock<Division extends ClockedDivision>(
  divisions: readonly Division[],
): { divisionId: string | undefined; divisions: Division[] }[] {
  return [undefined, ...divisions.map(({ id }) => id)]
    .map((divisionId) => ({
      divisionId,
      divisions: divisions.filter(({ id }) => clockIdOf(divisions, id) === divisionId),
    }))
    .filter((clock) => clock.divisions.length > 0);
}

/**
 * How many of the tables each clock gets, given its matches in a round. The most waves that any clock needs is as low
 * as it can be. Every clock gets a table, so the shares add up to more than `tables` if there are too few.
 */
export function shareTables(matches: readonly number[], tables: number): number[] {
  if (tables === Infinity) return matches.map(() => Infinity);
  const sharesFor = (waves: number): number[] =>
    matches.map((count) => Math.max(1, Math.ceil(count / waves)));
  const spareAfter = (shares: number[]): number => shares.reduce((left, share) => left - share, tables);
  let waves = 1;
  while (waves < Math.max(...matches) && spareAfter(sharesFor(waves)) < 0) waves++;

  const shares = sharesFor(waves);
  // Spare tables go first where they save a wave, and then in turn.
  while (--waves > 0) {
    for (const [index, wanted] of sharesFor(waves).entries())
      if (wanted - (shares[index] ?? 0) <= spareAfter(shares)) shares[index] = wanted;
  }
  const spare = Math.max(0, spareAfter(shares));
  return shares.map(
    (share, index) => share + Math.floor((spare + shares.length - 1 - index) / shares.length),
  );
}
