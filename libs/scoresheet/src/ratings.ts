import type { Side } from '@plunge/rules';
import { CONDUCTS, NOMINATED_FOR, type Entry, type EntryOf, type Rating } from './sheet';

const FIELDS = [...CONDUCTS, ...Object.values(NOMINATED_FOR), 'compliment'] as const;

/** Whether an entry is about the ratings or who may give them, and so has no bearing on the result. */
export function aboutRatings({ type }: Entry): boolean {
  return type === 'rate' || type === 'unrate' || type === 'monitor' || type === 'no-monitor';
}

/** Whether the teams were scoring it themselves when the sheet last said. */
export function hasNoMonitor(entries: readonly Entry[]): boolean {
  const last = entries.findLast(
    ({ type }) => type === 'monitor' || type === 'no-monitor' || type === 'submit',
  );
  return last?.type === 'submit' ? last.selfScored === true : last?.type === 'no-monitor';
}

export function hasValues(rating: Rating): boolean {
  return FIELDS.some((field) => rating[field] !== undefined);
}

/** The ratings that have not been taken back. One whose values were withheld from this phone is left out. */
export function standingRatings(entries: readonly Entry[]): EntryOf<'rate'>[] {
  const takenBack = new Set(entries.flatMap((entry) => (entry.type === 'unrate' ? entry.rating : [])));
  return entries
    .filter((entry) => entry.type === 'rate')
    .filter((entry) => !takenBack.has(entry.id) && hasValues(entry));
}

/** Later ratings override earlier ones, field by field. */
export function ratingsIn(entries: readonly Entry[]): Record<Side, Rating> {
  const ratings: Record<Side, Rating> = { a: {}, b: {} };
  for (const entry of standingRatings(entries)) {
    const rating = ratings[entry.side];
    for (const conduct of CONDUCTS) {
      const nominated = NOMINATED_FOR[conduct];
      if (entry[conduct] !== undefined) rating[conduct] = entry[conduct];
      if (entry[nominated] !== undefined) rating[nominated] = entry[nominated];
    }
    if (entry.compliment) rating.compliment = entry.compliment;
    else if (entry.compliment === '') delete rating.compliment;
  }
  return ratings;
}

/**
 * What Undo takes back on the ratings screen, newest first: the last rating since the result was submitted. A
 * compliment is saved several times while it is typed, and those entries go together.
 */
export function lastRating(entries: readonly Entry[]): EntryOf<'rate'>[] {
  const since = entries.slice(entries.findLastIndex((entry) => !aboutRatings(entry)) + 1);
  const standing = standingRatings(since).reverse();
  const other = standing.findIndex(
    ({ side, compliment }) => compliment === undefined || side !== standing[0]?.side,
  );
  return other === -1 ? standing : standing.slice(0, Math.max(other, 1));
}
