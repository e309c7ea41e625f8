import type { Entry } from './sheet';

export type EntryComparison = { kind: 'tail'; tail: Entry[] } | { kind: 'forked'; at: number };

/**
 * What is new in a sheet that a phone sent. A repeat, or a request overtaken by a later one, has an empty tail.
 * Two copies that differ at some place have forked there, and neither may be appended to the other.
 */
export function compareEntries(stored: readonly Entry[], sent: readonly Entry[]): EntryComparison {
  const at = sent.findIndex((entry, place) => place < stored.length && entry.id !== stored[place]?.id);
  return at === -1 ? { kind: 'tail', tail: sent.slice(stored.length) } : { kind: 'forked', at };
}
