import { findBreaches, type Breach, type Draft, type SwissInput } from '@plunge/tournament';

const DRAFTS_IN_MEMORY = 200;
const known = new Map<string, { key: string; breaches: Breach[] }>();

/** Judging a draft can take a whole pairing, and the desk's snapshot is made at every tap, so the answer is kept. */
export function breachesOf(roundId: string, basis: string, input: SwissInput, draft: Draft): Breach[] {
  const key = basis + JSON.stringify(draft);
  const last = known.get(roundId);
  const entry = last?.key === key ? last : { key, breaches: findBreaches(input, draft) };
  known.delete(roundId);
  known.set(roundId, entry);
  for (const id of [...known.keys()].slice(0, -DRAFTS_IN_MEMORY)) known.delete(id);
  return entry.breaches;
}
