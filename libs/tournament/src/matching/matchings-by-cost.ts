import { cheapestMatching } from './cheapest-matching';
import { compareCosts, type Cost, type Graph, NO_EDGE, type Pair, totalCost } from './cost';

/** The matchings that have all of `kept` and none of `barred`. `rest` completes the cheapest of them. */
interface Family {
  kept: Pair[];
  barred: Pair[];
  rest: Pair[];
  cost: Cost;
}

/** Every perfect matching once, cheapest first, each worked out only when asked for (Murty's method). */
export function* matchingsByCost(graph: Graph): Generator<Pair[], void> {
  const dearestFirst: Family[] = [];
  const add = (kept: Pair[], barred: Pair[]): void => {
    const rest = cheapestRest(graph, kept, barred);
    if (!rest) return;
    const cost = totalCost(graph, [...kept, ...rest]);
    const after = dearestFirst.findLastIndex((family) => compareCosts(family.cost, cost) > 0);
    dearestFirst.splice(after + 1, 0, { kept, barred, rest, cost });
  };

  add([], []);
  for (let family = dearestFirst.pop(); family; family = dearestFirst.pop()) {
    const { kept, barred, rest } = family;
    yield [...kept, ...rest];
    // The last pair is forced by the others, so barring it would leave nothing.
    rest.slice(0, -1).forEach((pair, index) => add([...kept, ...rest.slice(0, index)], [...barred, pair]));
  }
}

function cheapestRest(graph: Graph, kept: readonly Pair[], barred: readonly Pair[]): Pair[] | undefined {
  if (kept.length + barred.length === 0) return cheapestMatching(graph);
  const taken = new Set(kept.flat());
  const free = Array.from({ length: graph.size }, (_, vertex) => vertex).filter(
    (vertex) => !taken.has(vertex),
  );
  const closed = new Set(barred.flatMap(([u, v]) => [u * graph.size + v, v * graph.size + u]));
  const at = (index: number): number => free[index] ?? 0;
  return cheapestMatching({
    size: free.length,
    major: (u, v) => (closed.has(at(u) * graph.size + at(v)) ? NO_EDGE : graph.major(at(u), at(v))),
    minor: (u, v) => graph.minor(at(u), at(v)),
  })?.map(([u, v]) => [at(u), at(v)]);
}
