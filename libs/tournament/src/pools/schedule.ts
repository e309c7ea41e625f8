type Pair = readonly [string, string];

/**
 * The matches of each round of a round robin, for all pools side by side. Pairs that have `met` are left out.
 * A team added to the end of an odd pool takes over its byes, and no other match moves.
 */
export function poolSchedule(pools: readonly (readonly string[])[], met: readonly Pair[] = []): Pair[][] {
  const done = new Set(met.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const rounds: Pair[][] = [];
  for (const pool of pools) {
    circle(pool)
      .map((round) => round.filter(([a, b]) => !done.has(`${a} ${b}`)))
      .filter((round) => round.length > 0)
      .forEach((round, index) => (rounds[index] ??= []).push(...round));
  }
  return rounds;
}

/** The first seed stays put while the others turn round it, in the direction that has it meet the second seed last. */
function circle(pool: readonly string[]): Pair[][] {
  const seats = pool.length + (pool.length % 2);
  const turning = seats - 1;
  return Array.from({ length: Math.max(0, turning) }, (_, round) => {
    const at = (seat: number): string | undefined =>
      pool[seat === 0 ? 0 : 1 + ((seat - 1 - round + turning) % turning)];
    return Array.from({ length: seats / 2 }, (_, seat) => [at(seat), at(turning - seat)]).flatMap(
      ([a, b]): Pair[] => (a === undefined || b === undefined ? [] : [[a, b]]),
    );
  });
}
