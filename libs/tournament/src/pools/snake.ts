import { nameKey } from '../name-key';

interface Seed {
  id: string;
  schools: readonly string[];
}

/** One team from each pass of the snake, and how many of them each school has. */
class Pool {
  readonly teams: (Seed | undefined)[] = [];
  private readonly counts = new Map<string, number>();

  put(pass: number, team: Seed | undefined): void {
    for (const school of this.teams[pass]?.schools ?? []) this.counts.set(school, this.count(school) - 1);
    for (const school of team?.schools ?? []) this.counts.set(school, this.count(school) + 1);
    this.teams[pass] = team;
  }

  /** The schoolmates that a team would have here, in place of the team of this pass. */
  mates(pass: number, team: Seed | undefined): number {
    const leaving = this.teams[pass]?.schools ?? [];
    return (team?.schools ?? []).reduce(
      (sum, school) => sum + this.count(school) - Number(leaving.includes(school)),
      0,
    );
  }

  private count(school: string): number {
    return this.counts.get(school) ?? 0;
  }
}

/**
 * Deals teams, best first, into pools: left to right, then back. To part schoolmates, teams change places only
 * within their own pass, so every pool still gets one team of each strength.
 */
export function snakePools(seeds: readonly Seed[], count: number): string[][] {
  const pools = Array.from({ length: count }, () => new Pool());
  seeds.forEach(({ id, schools }, index) => {
    const [pass, step] = [Math.floor(index / count), index % count];
    const keys = [...new Set(schools.map(nameKey))].filter(Boolean);
    pools[pass % 2 === 0 ? step : count - 1 - step]?.put(pass, { id, schools: keys });
  });
  while (partSchoolmates(pools, Math.ceil(seeds.length / count)));
  return pools.map(({ teams }) => teams.flatMap((team) => team?.id ?? []));
}

/** Makes the swaps that leave fewer schoolmates together, weakest teams and nearest pools first. Says whether it made any. */
function partSchoolmates(pools: readonly Pool[], passes: number): boolean {
  let swapped = false;
  for (let pass = passes - 1; pass >= 0; pass--) {
    for (const [index, pool] of pools.entries()) {
      const team = pool.teams[pass];
      const now = pool.mates(pass, team);
      if (now === 0) continue;
      const [better] = pools
        .filter((other) => {
          // In the last pass a pool may have a free place, and so no rival.
          const rival = other.teams[pass];
          return other.mates(pass, team) + pool.mates(pass, rival) < now + other.mates(pass, rival);
        })
        .sort((x, y) => Math.abs(pools.indexOf(x) - index) - Math.abs(pools.indexOf(y) - index));
      if (!better) continue;
      pool.put(pass, better.teams[pass]);
      better.put(pass, team);
      swapped = true;
    }
  }
  return swapped;
}
