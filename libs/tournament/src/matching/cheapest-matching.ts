import { AlternatingTree } from './alternating-tree';
import { marry, Vertex } from './blossom';
import { type Graph, isBelow, isZero, NO_EDGE, type Pair, setCost } from './cost';

/**
 * The perfect matching of least cost, lower vertex first, or undefined if there is none. No cost may be negative.
 * It is quickest when vertices that suit each other have neighbouring numbers.
 */
export function cheapestMatching(graph: Graph): Pair[] | undefined {
  const vertices = Array.from({ length: graph.size }, (_, index) => new Vertex(index));
  if (!vertices.every((vertex) => takeHalfOfCheapestEdge(graph, vertex))) return undefined;
  for (const vertex of vertices) if (!vertex.mate) matchGreedily(graph, vertices, vertex);
  for (const vertex of vertices) {
    if (!vertex.mate && !new AlternatingTree(graph, vertices).augmentFrom(vertex)) return undefined;
  }
  return vertices.flatMap(({ index, mate }) =>
    mate && index < mate.index ? [[index, mate.index] as const] : [],
  );
}

/** Starts the duals where no edge has negative slack. False if the vertex has no edge. */
function takeHalfOfCheapestEdge(graph: Graph, { index, potential }: Vertex): boolean {
  setCost(potential, NO_EDGE, 0);
  for (let step = 1; step < graph.size && !isZero(potential); step++) {
    const other = (index + step) % graph.size;
    const major = graph.major(index, other) / 2;
    const minor = graph.minor(index, other) / 2;
    if (isBelow(major, minor, potential)) setCost(potential, major, minor);
  }
  return potential.major < NO_EDGE;
}

/** Most teams have an opponent on the same points, which leaves few for the trees to settle. */
function matchGreedily(graph: Graph, vertices: readonly Vertex[], u: Vertex): void {
  for (let index = u.index + 1; index < vertices.length; index++) {
    const v = vertices[index];
    if (
      v &&
      !v.mate &&
      graph.major(u.index, index) === u.potential.major + v.potential.major &&
      graph.minor(u.index, index) === u.potential.minor + v.potential.minor
    ) {
      return marry(u, v);
    }
  }
}
