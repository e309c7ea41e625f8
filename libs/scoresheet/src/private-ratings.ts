// Ratings and compliments go to the desk and never come back. Copies of a sheet are compared entry by entry, so an
// entry loses its values but keeps its place.
import { SIDES } from '@plunge/rules';
import { hasValues } from './ratings';
import type { Entry, Scorable, Sheet } from './sheet';
import { tally, type Tally } from './tally';

function isFull(entry: Entry): boolean {
  return entry.type === 'rate' && hasValues(entry);
}

function isBlanked(entry: Entry): boolean {
  return entry.type === 'rate' && !hasValues(entry);
}

/** The sheet as a table may see it. */
export function blanked(sheet: Sheet): Sheet {
  const blank = (entry: Entry): Entry =>
    entry.type === 'rate' ? { id: entry.id, at: entry.at, type: 'rate', side: entry.side } : entry;
  return { ...sheet, entries: sheet.entries.map(blank) };
}

/** The entries, with each blanked rating that the other copy has in full. The very same list, if there is none. */
export function filledFrom(entries: readonly Entry[], other: readonly Entry[]): readonly Entry[] {
  if (!entries.some(isBlanked)) return entries;
  const full = new Map(other.filter(isFull).map((entry) => [entry.id, entry]));
  const filled = entries.map((entry) => (isBlanked(entry) ? (full.get(entry.id) ?? entry) : entry));
  return filled.some((entry, place) => entry !== entries[place]) ? filled : entries;
}

/** The very same sheet, if it has none. A compliment is emptied and not blanked, so that no other copy fills it in. */
export function withoutCompliments(sheet: Sheet): Sheet {
  const hasOne = (entry: Entry): boolean => entry.type === 'rate' && Boolean(entry.compliment);
  if (!sheet.entries.some(hasOne)) return sheet;
  return {
    ...sheet,
    entries: sheet.entries.map((entry) => (hasOne(entry) ? { ...entry, compliment: '' } : entry)),
  };
}

/** The sheet without its compliments, if it was begun before children's names were erased. */
export function afterErasure(sheet: Sheet, erasedAt: number | null | undefined): Sheet {
  const begunAt = sheet.entries[0]?.at ?? Infinity;
  return erasedAt && begunAt <= erasedAt ? withoutCompliments(sheet) : sheet;
}

/** The first sheet's ratings, with its gaps filled from each of the others in turn. */
export function pooledRatings(sheets: readonly Scorable[]): Tally['ratings'] {
  const pooled: Tally['ratings'] = { a: {}, b: {} };
  // A rating that an earlier sheet has copied is that sheet's to change or take back.
  const copied = new Set<string>();
  for (const sheet of sheets.filter(({ entries }) => entries.some(isFull))) {
    const entries = sheet.entries.filter((entry) => entry.type !== 'rate' || !copied.has(entry.id));
    const { ratings } = tally({ ...sheet, entries });
    for (const side of SIDES) pooled[side] = { ...ratings[side], ...pooled[side] };
    for (const { id } of entries.filter(isFull)) copied.add(id);
  }
  return pooled;
}
