import { Replay } from './replay';
import type { Entry, Scorable } from './sheet';

/** By a sheet's first entry, so each is forgotten with its sheet. Entries never change. */
const latest = new WeakMap<Entry, { replay: Replay; standing: readonly Entry[] }>();

/**
 * The match after these standing entries. A sheet grows a tap at a time, so where they begin with the very entries
 * that were last replayed, it goes on from there. It may go on again later: copy whatever is kept of it.
 */
export function replayed({ format, toss }: Scorable, standing: readonly Entry[]): Replay {
  const [first] = standing;
  const last = first && latest.get(first);
  const goesOn =
    last?.replay.format === format &&
    last.replay.toss === toss &&
    last.standing.every((entry, place) => entry === standing[place]);
  const replay = goesOn ? last.replay : new Replay(format, toss);
  for (const entry of standing.slice(goesOn ? last.standing.length : 0)) replay.take(entry);
  if (first) latest.set(first, { replay, standing });
  return replay;
}
