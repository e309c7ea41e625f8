import type { Vertex } from './blossom';
import { type Cost, type Graph, isBelow, NO_EDGE, setCost } from './cost';

/**
 * Neighboring vertices with the same `minor` costs, such as teams on the same points. Once each has a good edge
 * to the tree, one comparison shows that another outer vertex can better none of them.
 */
export class Run {
  /** No vertex here has a greater slack plus potential. Moving the duals only lowers those. */
  private readonly worst: Cost = { major: NO_EDGE, minor: 0 };

  constructor(readonly vertices: readonly Vertex[]) {}

  forget(): void {
    setCost(this.worst, NO_EDGE, 0);
  }

  mayGainFrom(graph: Graph, { index, potential }: Vertex): boolean {
    const first = this.vertices[0]?.index ?? index;
    if (index >= first && index < first + this.vertices.length) return true;
    return isBelow(-potential.major, graph.minor(index, first) - potential.minor, this.worst);
  }

  /** Call it after a scan. An edge between two outer vertices is never passed over by both. */
  measure(): void {
    setCost(this.worst, -Infinity, 0);
    for (const { top, slack, potential } of this.vertices) {
      if (top.label === 'outer') return this.forget();
      const major = slack.major + potential.major;
      const minor = slack.minor + potential.minor;
      if (!isBelow(major, minor, this.worst)) setCost(this.worst, major, minor);
    }
  }
}

export function runsOf({ runStarts = [0] }: Graph, vertices: readonly Vertex[]): Run[] {
  return runStarts.map((start, index) => new Run(vertices.slice(start, runStarts[index + 1])));
}
