import { findBreaches, type Breach, type Draft, type SwissInput } from '@plunge/tournament';
import { LRUCache } from 'lru-cache';

const BYTES_IN_MEMORY = 4_000_000;
const BREACH_BYTES = 300;
const known = new LRUCache<string, { key: string; breaches: Breach[] }>({
  maxSize: BYTES_IN_MEMORY,
  sizeCalculation: ({ key, breaches }) => key.length + (breaches.length + 1) * BREACH_BYTES,
});

/** Judging a draft can take a whole pairing, and the desk's snapshot is made at every tap, so the answer is kept. */
export function breachesOf(roundId: string, basis: string, input: SwissInput, draft: Draft): Breach[] {
  const last = known.get(roundId);
  const breaches = last?.key === keyOf(basis, draft) ? last.breaches : findBreaches(input, draft);
  rememberBreaches(roundId, basis, draft, breaches);
  return breaches;
}

/** The pairing thread has judged its own draft, which spares the thread that answers phones from pairing it again. */
export function rememberBreaches(roundId: string, basis: string, draft: Draft, breaches: Breach[]): void {
  known.set(roundId, { key: keyOf(basis, draft), breaches });
}

/** Stored matches come back in an order of their own. */
function keyOf(basis: string, { matches, bye }: Draft): string {
  return [basis, bye, ...matches.map(({ a, b }) => `${a} ${b}`).sort()].join();
}
