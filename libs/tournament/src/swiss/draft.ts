import type { Pair } from '../matching/cost';
import { type Field, pairOf } from './field';

export interface Draft {
  matches: readonly { a: string; b: string }[];
  bye: string | null;
}

/** From positions to ids, with the best teams' match first and the better team as `a`. */
export function draftOf({ teams }: Field, round: readonly Pair[]): Draft {
  const ids = [...round].sort(([x], [y]) => x - y).map(([u, v]) => ({ a: teams[u]?.id, b: teams[v]?.id }));
  return {
    matches: ids.flatMap(({ a, b }) => (a === undefined || b === undefined ? [] : [{ a, b }])),
    bye: ids.find(({ b }) => b === undefined)?.a ?? null,
  };
}

export function roundOf({ teams, positions }: Field, { matches, bye }: Draft): Pair[] {
  const round = matches.flatMap(({ a, b }) => pairOf(positions, a, b));
  const resting = bye === null ? undefined : positions.get(bye);
  return resting === undefined ? round : [...round, [resting, teams.length]];
}
