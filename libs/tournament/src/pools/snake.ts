import { sharedSchool } from '../schools';

interface Seed {
  id: string;
  schools: readonly string[];
}

/**
 * Deals teams, best first, into pools: left to right, then back. To part schoolmates, teams change places only
 * within their own pass, so every pool still gets one team of each strength.
 */
export function snakePools(seeds: readonly Seed[], count: number): string[][] {
  const pools = Array.from({ length: count }, (): Seed[] => []);
  seeds.forEach((seed, index) => {
    const [pass, step] = [Math.floor(index / count), index % count];
    pools[pass % 2 === 0 ? step : count - 1 - step]?.push(seed);
  });
  while (partSchoolmates(pools));
  return pools.map((pool) => pool.map(({ id }) => id));
}

/** Makes the swaps that leave fewer schoolmates together, weakest teams and nearest pools first. Says whether it made any. */
function partSchoolmates(pools: readonly Seed[][]): boolean {
  let swapped = false;
  for (let pass = Math.max(...pools.map(({ length }) => length)) - 1; pass >= 0; pass--) {
    const mates = (team: Seed | undefined, pool: readonly Seed[]): number =>
      pool.filter((other, at) => team && at !== pass && sharedSchool(team.schools, other.schools)).length;
    for (const [index, pool] of pools.entries()) {
      const team = pool[pass];
      const now = mates(team, pool);
      if (!team || now === 0) continue;
      const better = pools
        .map((other, at) => ({ other, distance: Math.abs(at - index) }))
        .sort((x, y) => x.distance - y.distance)
        .find(({ other }) => {
          const rival = other[pass];
          return mates(team, other) + mates(rival, pool) < now + mates(rival, other);
        })?.other;
      if (!better) continue;
      // In the last pass a pool may have a free place.
      pool.splice(pass, 1, ...better.splice(pass, 1, team));
      swapped = true;
    }
  }
  return swapped;
}
