import { blanked, record } from '@plunge/scoresheet';
import { after, storedSheet } from '../testing/stored-sheets';
import { isStoredSheet, reconcile } from './stored-sheet';

const short = after(storedSheet(1), 'a');
const long = after(short, 'b');

it('keeps the longer of two copies, whichever was found first', () => {
  expect(reconcile(short, long)).toBe(long);
  expect(reconcile(long, short)).toBeUndefined();
});

it("takes another tab's later seating, but never its shorter sheet", () => {
  const swapped = { ...short, left: 'b' as const, savedAt: long.savedAt + 1 };
  expect(reconcile(long, swapped)).toMatchObject({ left: 'b', sheet: long.sheet });
});

it('keeps a copy that has forked as a sheet of its own, under one id however it grows', () => {
  const fork = after(short, 'a');
  const stored = reconcile(long, fork)!;
  expect(stored.sheet.entries).toEqual(fork.sheet.entries);
  expect(stored.sheet.id).not.toBe(long.sheet.id);
  expect(reconcile(long, after(fork, 'a'))?.sheet.id).toBe(stored.sheet.id);
});

it('passes over whatever is not a sheet', () => {
  const damaged = [
    null,
    'text',
    {},
    { ...long, sheet: { ...long.sheet, entries: [null] } },
    { ...long, left: 'c' },
  ];
  expect([long, ...damaged].filter(isStoredSheet)).toEqual([long]);
});

it('never lets a blanked rating replace a full one, whichever copy is longer or later', () => {
  const tap = { kind: 'rate', side: 'a', rating: { teamwork: 4 } } as const;
  const rated = { ...short, sheet: record(short.sheet, tap, { newId: () => 'rating', at: 1 }) };
  const blank = { ...rated, sheet: blanked(rated.sheet), savedAt: rated.savedAt + 1 };
  const longer = after(blank, 'b');
  const stored = [
    reconcile(rated, blank),
    reconcile(blank, rated),
    reconcile(rated, longer),
    reconcile(longer, rated),
  ];
  expect(stored.map((each) => each?.sheet.entries[2])).toEqual(Array(4).fill(rated.sheet.entries[2]));
  expect(stored.map((each) => each?.sheet.entries.length)).toEqual([3, 3, 5, 5]);
});
