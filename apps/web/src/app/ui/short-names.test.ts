import fc from 'fast-check';
import { shortNames } from './short-names';

it('leaves short names whole', () => {
  expect(shortNames({ a: 'Otters', b: 'Owls' })).toEqual({ a: 'Otters', b: 'Owls' });
});

it('keeps the last word where only that differs', () => {
  const school = 'Martin Luther King Junior Elementary School Fighting';
  expect(shortNames({ a: `${school} Otters`, b: `${school} Eagles` })).toEqual({
    a: 'Martin Luther King…Otters',
    b: 'Martin Luther King…Eagles',
  });
});

it('always fits, and never makes two names alike', () => {
  const words = fc
    .array(fc.stringMatching(/^[ab]{1,30}$/), { minLength: 1, maxLength: 5 })
    .map((list) => list.join(' '));
  fc.assert(
    fc.property(
      words,
      fc.stringMatching(/^ ?x[a-z]{0,30}$/),
      fc.stringMatching(/^( ?y[a-z]{0,30})?$/),
      (stem, x, y) => {
        const { a, b } = shortNames({ a: stem + x, b: stem + y });
        expect(a).not.toBe(b);
        expect(Math.max(a.length, b.length)).toBeLessThanOrEqual(26);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
