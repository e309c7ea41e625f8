import type { Translator } from '@plunge/i18n';
import { nameKey } from '../name-key';
import { seededRandom, shuffled } from '../random';

/**
 * The catalog's names from US history, in the translator's language. They hold no people, so that none can be a child's
 * name, and no wars between Americans or names of Native nations.
 */
export function madeUpNames(t: Translator): string[] {
  return t('planner.teamNames')
    .split(',')
    .map((name) => name.trim());
}

/** Different names from a list, none of them `taken`. Once the list is used up, it starts again with a number. */
export function teamNames(
  list: readonly string[],
  count: number,
  seed: string,
  taken: readonly string[] = [],
): string[] {
  if (list.length === 0) throw new RangeError('Team names need a list to come from.');
  const used = new Set(taken.map(nameKey));
  // Not translated: a seed.
  const order = shuffled(list, seededRandom(`names ${seed}`));
  const names: string[] = [];
  for (let pass = 1; names.length < count; pass++) {
    const candidates = order.map((name) => (pass === 1 ? name : `${name} ${pass}`));
    names.push(...candidates.filter((name) => !used.has(nameKey(name))));
  }
  return names.slice(0, count);
}
