import { aboutRatings } from './ratings';
import type { Entry } from './sheet';

/** One tap writes at most a start, a move and an end, in that order and at one instant. */
const PLACE_IN_TAP: Partial<Record<Entry['type'], number>> = { start: 1, move: 2, end: 3 };

function sameTap(earlier: Entry | undefined, later: Entry): boolean {
  if (earlier?.at !== later.at) return false;
  return (PLACE_IN_TAP[earlier.type] ?? Infinity) < (PLACE_IN_TAP[later.type] ?? 0);
}

/** The entries about play that no undo has taken back. Ratings are left out: `unrate` takes those back. */
export function standingEntries(entries: readonly Entry[]): Entry[] {
  const standing: Entry[] = [];
  for (const entry of entries) {
    if (entry.type === 'undo') {
      let taken = standing.pop();
      while (taken && sameTap(standing.at(-1), taken)) taken = standing.pop();
    } else if (!aboutRatings(entry)) {
      standing.push(entry);
    }
  }
  return standing;
}
