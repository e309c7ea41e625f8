import { AlternatingTree } from './alternating-tree';
import { matchPair, Vertex } from './blossom';
import { addCost, type Cost, type Graph, isBelow, isZero, NO_EDGE, type Pair, setCost } from './cost';
import { runsOf } from './run';

/**
 * The perfect matching of least cost, lower vertex first, or undefined if there is none. No cost may be negative.
 * It is quickest when vertices that suit each other have neighboring numbers.
 */
export function cheapestMatching(graph: Graph): Pair[] | undefined {
  const vertices: Vertex[] = [];
  while (vertices.length < graph.size) vertices.push(new Vertex(vertices.length));
  const runs = runsOf(graph, vertices);
  let unmatched = vertices;
  for (let trees = 1; unmatched.length > 0; trees *= 2) {
    if (!raiseDuals(graph, vertices, unmatched)) return undefined;
    matchGreedily(graph, unmatched);
    for (const root of unmatched.filter(({ mate }) => !mate).slice(0, trees)) {
      if (!root.mate && !new AlternatingTree(graph, vertices, runs).augmentFrom(root)) return undefined;
    }
    unmatched = unmatched.filter(({ mate }) => !mate);
  }
  const pairs: Pair[] = [];
  for (const { index, mate } of vertices) if (mate && index < mate.index) pairs.push([index, mate.index]);
  return pairs;
}

/** Raises all unmatched vertices at once, as far as leaves no edge with negative slack. False if one has no edge. */
function raiseDuals(graph: Graph, vertices: readonly Vertex[], unmatched: readonly Vertex[]): boolean {
  const rises = unmatched.map((vertex) => ({ vertex, rise: roomToRise(graph, vertices, vertex) }));
  for (const { vertex, rise } of rises) addCost(vertex.potential, 1, rise);
  return rises.every(({ rise }) => rise.major < NO_EDGE);
}

function roomToRise(graph: Graph, vertices: readonly Vertex[], u: Vertex): Cost {
  const room: Cost = { major: NO_EDGE, minor: 0 };
  for (let step = 1; step < graph.size && !isZero(room); step++) {
    const v = vertices[(u.index + step) % graph.size] ?? u;
    let major = graph.major(u.index, v.index) - u.potential.major - v.potential.major;
    let minor = graph.minor(u.index, v.index) - u.potential.minor - v.potential.minor;
    if (!v.mate) {
      // Both ends rise. Duals stay multiples of ½, which doubles hold exactly.
      major = Math.floor(major) / 2;
      minor = Math.floor(minor) / 2;
    }
    if (isBelow(major, minor, room)) setCost(room, major, minor);
  }
  return room;
}

/** Most teams have an opponent on the same points, which leaves few for the trees to settle. */
function matchGreedily(graph: Graph, unmatched: readonly Vertex[]): void {
  unmatched.forEach((u, first) => {
    for (let next = first + 1; !u.mate && next < unmatched.length; next++) {
      const v = unmatched[next];
      if (
        v &&
        !v.mate &&
        graph.major(u.index, v.index) === u.potential.major + v.potential.major &&
        graph.minor(u.index, v.index) === u.potential.minor + v.potential.minor
      ) {
        matchPair(u, v);
      }
    }
  });
}
