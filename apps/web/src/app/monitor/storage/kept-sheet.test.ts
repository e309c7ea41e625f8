import { blanked, record } from '@plunge/scoresheet';
import { after, keptSheet } from '../testing/kept-sheets';
import { isKeptSheet, reconcile } from './kept-sheet';

const short = after(keptSheet(1), 'a');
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
  const kept = reconcile(long, fork)!;
  expect(kept.sheet.entries).toEqual(fork.sheet.entries);
  expect(kept.sheet.id).not.toBe(long.sheet.id);
  expect(reconcile(long, after(fork, 'a'))?.sheet.id).toBe(kept.sheet.id);
});

it('passes over whatever is not a sheet', () => {
  const damaged = [
    null,
    'text',
    {},
    { ...long, sheet: { ...long.sheet, entries: [null] } },
    { ...long, left: 'c' },
  ];
  expect([long, ...damaged].filter(isKeptSheet)).toEqual([long]);
});

it('never lets a blanked rating replace a full one, whichever copy is longer or later', () => {
  const tap = { kind: 'rate', side: 'a', rating: { teamwork: 4 } } as const;
  const rated = { ...short, sheet: record(short.sheet, tap, { newId: () => 'rating', at: 1 }) };
  const blank = { ...rated, sheet: blanked(rated.sheet), savedAt: rated.savedAt + 1 };
  const longer = after(blank, 'b');
  const kept = [
    reconcile(rated, blank),
    reconcile(blank, rated),
    reconcile(rated, longer),
    reconcile(longer, rated),
  ];
  expect(kept.map((each) => each?.sheet.entries[2])).toEqual(Array(4).fill(rated.sheet.entries[2]));
  expect(kept.map((each) => each?.sheet.entries.length)).toEqual([3, 3, 5, 5]);
});
