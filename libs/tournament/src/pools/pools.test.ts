import fc from 'fast-check';
import { roundsNeeded } from '../planner/stage-sizes';
import { sweep } from '../testing/sweep';
import { poolSchedule } from './schedule';
import { snakePools } from './snake';

const named = (size) => Array.from({ length: size }, (_, index) => String(index + 1));
const key = (pair) => pair.toSorted().join();
const seeds = (schools: string) =>
  [...schools].map((school, index) => ({ id: String(index + 1), schools: [school.trim()] }));

it.each(named(sweep(16, 64)).map((size) => Number(size) + 1))(
  'has every pair of %i teams meet once, with the byes going round',
  (size) => {
    const rounds = poolSchedule([named(size)]);
    expect(rounds).toHaveLength(roundsNeeded({ kind: 'round-robin' }, size));
    expect(rounds.flat()).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(rounds.flat().map(key)).size).toBe(rounds.flat().length);
    const resting = rounds.flatMap((round) => named(size).filter((team) => !round.flat().includes(team)));
    expect(resting.sort()).toEqual(size % 2 === 1 ? named(size).sort() : []);
  },
);

it('deals any field into even pools, and never puts more schoolmates together than the plain snake', () => {
  const field = fc.array(fc.constantFrom(...'abcde '), { minLength: 2, maxLength: 65, size: 'max' });
  fc.assert(
    fc.property(field, fc.integer({ min: 1, max: 16 }), (schools, wanted) => {
      const count = Math.min(wanted, Math.floor(schools.length / 2));
      const pools = snakePools(seeds(schools.join('')), count);
      const sizes = pools.map(({ length }) => length);
      expect(pools.flat().sort()).toEqual(named(schools.length).sort());
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
      expect(poolSchedule(pools)).toHaveLength(
        roundsNeeded({ kind: 'round-robin', pools: count }, schools.length),
      );
      const mates = (dealt) =>
        poolSchedule(dealt)
          .flat()
          .filter(([a, b]) => schools[a - 1] !== ' ' && schools[a - 1] === schools[b - 1]).length;
      expect(mates(pools)).toBeLessThanOrEqual(mates(snakePools(seeds(' '.repeat(schools.length)), count)));
    }),
    { seed: 5, numRuns: sweep(40, 150) },
  );
});

it.each([
  ['snakes', '        ', 3, '1 6 7 | 2 5 8 | 3 4'],
  ['parts schoolmates by a swap within one pass', 'x  x', 2, '1 3 | 2 4'],
  ['uses a free place in the last pass', 'x   x', 2, '1 4 | 2 3 5'],
  ['copes with a single school', 'xxxx', 2, '1 4 | 2 3'],
])('%s', (_rule, schools, count, pools) => {
  expect(
    snakePools(seeds(schools), count)
      .map((pool) => pool.join(' '))
      .join(' | '),
  ).toBe(pools);
});

it('saves the match of the top two seeds for the last round', () => {
  expect(
    poolSchedule([named(6)])
      .at(-1)
      .map(key),
  ).toContain('1,2');
});

it('gives a newcomer the byes of an odd pool, and moves no other match', () => {
  const without = poolSchedule([named(6)]).map((round) => round.filter((pair) => !pair.includes('6')));
  expect(without).toEqual(poolSchedule([named(5)]));
});

it('leaves out pairs that have met, and a round that this empties', () => {
  const rounds = poolSchedule(
    [named(4)],
    [
      ['4', '1'],
      ['2', '3'],
    ],
  );
  expect(rounds.map((round) => round.map(key).sort())).toEqual([
    ['1,3', '2,4'],
    ['1,2', '3,4'],
  ]);
});
