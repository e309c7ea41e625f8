import fc from 'fast-check';
import { clockIdOf, shareTables } from './clocks';

it.each([
  [[6, 6], 6, [3, 3]],
  [[10, 2], 8, [6, 2]],
  [[4, 2], 8, [5, 3]],
  [[12], 5, [5]],
])('shares tables between clocks with %j matches: %i as %j', (matches, tables, shares) => {
  expect(shareTables(matches, tables)).toEqual(shares);
});

it('gives out every table once, and no other split needs fewer waves', () => {
  const count = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(count, count, fc.integer({ min: 2, max: 90 }), (one, other, tables) => {
      const waves = (first: number) => Math.max(Math.ceil(one / first), Math.ceil(other / (tables - first)));
      const [first, second] = shareTables([one, other], tables);
      expect(first + second).toBe(tables);
      expect(waves(first)).toBe(
        Math.min(...Array.from({ length: tables - 1 }, (_, index) => waves(index + 1))),
      );
    }),
    { seed: 2 },
  );
});

it("takes an only division's clock for the shared one", () => {
  const senior = { id: 'senior', ownClock: true };
  expect([clockIdOf([senior], 'senior'), clockIdOf([senior, { id: 'junior' }], 'senior')]).toEqual([
    undefined,
    'senior',
  ]);
});
