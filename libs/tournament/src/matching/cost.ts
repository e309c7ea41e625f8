/**
 * A cost in two parts, where any amount of `major` outweighs all `minor`. One double cannot hold both broken
 * rules and squared gaps exactly for a large field; two can.
 */
export interface Cost {
  major: number;
  minor: number;
}

/** Symmetric whole-number costs between `size` vertices. */
export interface Graph {
  size: number;
  major(u: number, v: number): number;
  minor(u: number, v: number): number;
  /** For speed only: where each run begins whose vertices all have the same `minor` to any vertex outside it. */
  runStarts?: readonly number[];
}

/** The `major` cost of two vertices that cannot be matched. */
export const NO_EDGE = Infinity;

export type Pair = readonly [number, number];

export function isBelow(major: number, minor: number, limit: Cost): boolean {
  return major < limit.major || (major === limit.major && minor < limit.minor);
}

export function isZero({ major, minor }: Cost): boolean {
  return major === 0 && minor === 0;
}

export function setCost(cost: Cost, major: number, minor: number): void {
  cost.major = major;
  cost.minor = minor;
}

export function addCost(cost: Cost, times: number, step: Cost): void {
  setCost(cost, cost.major + times * step.major, cost.minor + times * step.minor);
}

export function compareCosts(x: Cost, y: Cost): number {
  return x.major - y.major || x.minor - y.minor;
}

export function totalCost(graph: Graph, pairs: readonly Pair[]): Cost {
  return {
    major: pairs.reduce((sum, [u, v]) => sum + graph.major(u, v), 0),
    minor: pairs.reduce((sum, [u, v]) => sum + graph.minor(u, v), 0),
  };
}
