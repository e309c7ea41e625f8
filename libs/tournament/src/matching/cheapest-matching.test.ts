import blossom from 'edmonds-blossom-fixed';
import { seededRandom } from '../random';
import { sweep } from '../testing/sweep';
import { cheapestMatching } from './cheapest-matching';
import { compareCosts, type Graph, totalCost } from './cost';
import { matchingsByCost } from './matchings-by-cost';

function randomGraph(size: number, seed: string, density: number, majors: number, minors: number): Graph {
  const random = seededRandom(seed);
  const costs = Array.from({ length: size * size }, () => ({
    major: random() < density ? Math.floor(random() * majors) : Infinity,
    minor: Math.floor(random() * minors),
  }));
  const at = (u: number, v: number) => costs[Math.min(u, v) * size + Math.max(u, v)];
  return { size, major: (u, v) => at(u, v).major, minor: (u, v) => at(u, v).minor };
}

/** Points in clusters make odd rings within odd rings, which random costs seldom do. */
function clusters(size: number, seed: string): Graph {
  const random = seededRandom(seed);
  const coordinate = () => 100 * Math.floor(random() * 3) + 20 * Math.floor(random() * 2) + random() * 8;
  const points = Array.from({ length: size }, () => [coordinate(), coordinate()]);
  const minor = (u: number, v: number) =>
    Math.round(Math.hypot(points[u][0] - points[v][0], points[u][1] - points[v][1]));
  return { size, major: () => 0, minor };
}

/** Teams on a few different totals, best first, some of which may not meet or would rather not. */
function levelRuns(size: number, seed: string): Graph {
  const random = seededRandom(`${seed}/points`);
  const points = Array.from({ length: size }, () => Math.floor(random() * 8) ** 2).sort((x, y) => y - x);
  return {
    ...randomGraph(size, seed, 0.3 + 0.7 * random(), 1 + 2 * random(), 1),
    minor: (u, v) => (points[u] - points[v]) ** 2,
    runStarts: [...new Set(points)].map((total) => points.indexOf(total)),
  };
}

function secondOpinion(graph: Graph) {
  const edges = [];
  for (let u = 0; u < graph.size; u++) {
    for (let v = u + 1; v < graph.size; v++) {
      if (graph.major(u, v) < Infinity) edges.push([u, v, 1e8 - 1e6 * graph.major(u, v) - graph.minor(u, v)]);
    }
  }
  const mates: number[] = blossom(edges, true);
  const pairs = mates.flatMap((v, u) => (u < v ? [[u, v] as const] : []));
  return 2 * pairs.length === graph.size ? totalCost(graph, pairs) : undefined;
}

it.each<[string, (size: number, seed: string) => Graph]>([
  ['complete graphs', (size, seed) => randomGraph(size, seed, 1, 1, 1000)],
  ['graphs full of ties', (size, seed) => randomGraph(size, seed, 0.3, 2, 3)],
  ['sparse graphs, some with no perfect matching', (size, seed) => randomGraph(size, seed, 4 / size, 5, 50)],
  ['clusters of points', clusters],
  ['runs of level teams', levelRuns],
])('costs the same as another implementation on %s', (_kind, make) => {
  for (let trial = 0; trial < sweep(20, 100); trial++) {
    const graph = make(2 + 2 * (trial % 20), `graph ${trial}`);
    const pairs = cheapestMatching(graph);
    expect(pairs && totalCost(graph, pairs)).toEqual(secondOpinion(graph));
    if (pairs) expect(new Set(pairs.flat()).size).toBe(graph.size);
  }
});

it('finds nothing for an odd number of vertices', () => {
  expect(cheapestMatching(randomGraph(7, 'odd', 1, 2, 9))).toBeUndefined();
});

it('tells minor costs apart beside major ones that fill a double', () => {
  const graph = randomGraph(20, 'large', 1, 3, 4);
  const scaled = { ...graph, major: (u: number, v: number) => (1 + graph.major(u, v)) * 2 ** 60 };
  expect(totalCost(graph, cheapestMatching(scaled)!)).toEqual(secondOpinion(graph));
});

it('lists all 105 matchings of 8 vertices once each, cheapest first', () => {
  const graph = randomGraph(8, 'list', 1, 2, 9);
  const all = [...matchingsByCost(graph)];
  const costs = all.map((pairs) => totalCost(graph, pairs));
  expect(all).toHaveLength(105);
  expect(new Set(all.map((pairs) => pairs.map(String).sort().join(' '))).size).toBe(105);
  expect(costs).toEqual(costs.toSorted(compareCosts));
});
