import { seededRandom } from '../random';
import { bestRound } from './best-round';
import type { Breach } from './breach';
import { draftOf } from './draft';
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
  const draft = draftOf(field, bestRound(field));
  const matches = draft.matches.map(({ a, b }): Pairing['matches'][number] => {
    const swap = random() < 0.5;
    return { a: swap ? b : a, b: swap ? a : b, toss: random() < 0.5 ? 'a' : 'b' };
  });
  const breaches = brokenRules(field, { matches, bye: draft.bye });
  return { matches, bye: draft.bye, breaches: breaches.map((breach) => ({ ...breach, forced: true })) };
}
