import { english } from '@plunge/i18n/catalogs';
import { isSubmitted, tally } from './tally';
import { blankSheet, forged, SUBMIT, tapped, trick, UNDO } from './testing/sheets';

const submitted = tapped(blankSheet(), 'a', SUBMIT);

it.each([
  ['a second Submit', SUBMIT],
  ['a change to the outcome that a game has', { kind: 'amend', game: 0, outcome: 'a' }],
  ['a monitor coming to a table that has one', { kind: 'monitor' }],
] as const)('records nothing for %s', (_case, tap) => {
  expect(tapped(submitted, tap)).toBe(submitted);
});

it('is submitted until that is undone or more play follows', () => {
  const sheets = [submitted, tapped(submitted, UNDO), tapped(submitted, 'b')];
  expect(sheets.map(isSubmitted)).toEqual([true, false, false]);
  expect(sheets.map((sheet) => tally(sheet).submitted)).toEqual([true, false, false]);
});

it('counts a game that is decided when the match is submitted', () => {
  expect(tally(tapped(blankSheet(), 'tie', ...Array(4).fill(trick('b')), SUBMIT)).points).toEqual({
    a: 5,
    b: 15,
  });
});

it("finds fault with either team's points", () => {
  for (const points of [
    { a: 5, b: 0 },
    { a: 10, b: 5 },
  ])
    expect(
      english(tally(forged(submitted, { type: 'amend', game: 0, outcome: 'a', points })).broken),
    ).toContain('earns 10–0');
});
