import blossom from 'edmonds-blossom-fixed';
import type { SwissInput } from '../swiss/field';
import type { Draft } from '../swiss/draft';
import { RuleBook } from './rule-book';

/** A second opinion with no look-ahead: every two teams as an edge, matched by `edmonds-blossom-fixed`. */
export function pairByFullGraph(input: SwissInput): Draft {
  const book = new RuleBook(input);
  const seats: (string | null)[] = book.teams.length % 2 === 1 ? [...book.teams, null] : book.teams;
  const edges = book.teams.flatMap((a, u) =>
    seats.slice(u + 1).map((b, offset) => ({ u, v: u + 1 + offset, cost: book.costOf(a, b) })),
  );

  const weights = [0, 0, 0, 0, 0, 0];
  let weight = 1;
  for (let rule = 5; rule >= 0; rule--) {
    weights[rule] = weight;
    const edgesConcerned = rule === 2 || rule === 4 ? 1 : seats.length / 2;
    weight *= 1 + edgesConcerned * edges.reduce((most, { cost }) => Math.max(most, cost[rule]), 0);
  }
  const weigh = (cost: number[]) => cost.reduce((sum, value, rule) => sum + value * weights[rule], 0);
  const top = edges.reduce((most, { cost }) => Math.max(most, weigh(cost)), 0) + 1;
  if (4 * top > Number.MAX_SAFE_INTEGER) throw new Error('This field is too large to weigh in one number.');

  const mates: number[] = blossom(
    edges.map(({ u, v, cost }) => [u, v, top - weigh(cost)]),
    true,
  );
  return {
    matches: book.teams.flatMap((a, u) =>
      mates[u] > u && seats[mates[u]] !== null ? [{ a, b: seats[mates[u]]! }] : [],
    ),
    bye: book.teams.find((_, u) => seats[mates[u]] === null) ?? null,
  };
}
