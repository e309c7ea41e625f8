import { afterErasure } from './private-ratings';
import { tally } from './tally';
import { blankSheet, SUBMIT, tapped } from './testing/sheets';

const rate = (side: 'a' | 'b', rating: object) => ({ kind: 'rate', side, rating }) as const;
const UNRATE = { kind: 'unrate' } as const;

it('empties the compliments of a sheet begun up to the moment of an erasure, and keeps its marks', () => {
  const sheet = tapped(blankSheet(), 'a', rate('a', { teamwork: 4, compliment: 'Ava was kind' }));
  const [{ at }] = sheet.entries;
  expect(tally(afterErasure(sheet, at)).ratings.a).toEqual({ teamwork: 4 });
  for (const erasedAt of [at - 1, null]) expect(afterErasure(sheet, erasedAt)).toBe(sheet);
});

it("takes back one team's compliment at a time", () => {
  const sheet = tapped(
    blankSheet(),
    'a',
    SUBMIT,
    rate('a', { compliment: 'Kind' }),
    rate('b', { compliment: 'Fair' }),
    UNRATE,
  );
  expect(tally(sheet).ratings).toEqual({ a: { compliment: 'Kind' }, b: {} });
});

it('does not take back a rating from before the result was submitted', () => {
  const sheet = tapped(blankSheet(), 'a', rate('a', { teamwork: 4 }), SUBMIT);
  expect(tapped(sheet, UNRATE)).toBe(sheet);
});
