import { seededRandom } from '../random';
import { bestRound } from './best-round';
import type { Breach } from './breach';
import { fieldOf, type SwissInput } from './field';
import { brokenRules } from './find-breaches';

export interface Pairing {
  /** The best teams' match first. Sides are drawn, so that being `a` shows no rank. */
  matches: { a: string; b: string; toss: 'a' | 'b' }[];
  bye: string | null;
  /** The rules that could not be kept. */
  breaches: Breach[];
}

/** Pairs the round after the last published one, leaving out late and withdrawn teams. It never fails. */
export function pairSwiss(input: SwissInput): Pairing {
  const field = fieldOf(input);
  const random = seededRandom(`${field.seed}/toss`);
  const matches: Pairing['matches'] = [];
  let bye: string | null = null;
  for (const pair of bestRound(field).sort(([x], [y]) => x - y)) {
    const [higher, lower] = pair.map((position) => field.teams[position]?.id);
    if (higher === undefined || lower === undefined) bye = higher ?? null;
    else {
      const sides = random() < 0.5 ? { a: higher, b: lower } : { a: lower, b: higher };
      matches.push({ ...sides, toss: random() < 0.5 ? 'a' : 'b' });
    }
  }
  return { matches, bye, breaches: brokenRules(field, { matches, bye }) };
}
