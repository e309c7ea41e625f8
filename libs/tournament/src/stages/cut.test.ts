import { english } from '@plunge/i18n/catalogs';
import { standings } from '../standings/standings';
import { stage } from '../testing/shorthand';
import { makeCut } from './cut';
import { flawInStages, poolCount } from './stage-plan';

const table = (teams: string, ...rounds: string[]) => standings(stage(teams, rounds));
const CIRCLE = table('A B C', 'A 30-10 B', 'B 30-10 C', 'C 30-10 A');
const top = (count: number) => ({ kind: 'top' as const, count });
const ties = (...cut: Parameters<typeof makeCut>) =>
  makeCut(...cut).ties.map(({ teams, goOn }) => `${goOn.length} of ${teams.toSorted().join('')}`);

it('finds a tie only where the cut runs through it', () => {
  expect([1, 2, 3].map((count) => ties([CIRCLE], top(count), 'seed'))).toEqual([
    ['1 of ABC'],
    ['2 of ABC'],
    [],
  ]);
  expect(ties([CIRCLE], undefined, 'seed')).toEqual([]);
});

it('finds a tie in each pool', () => {
  const pools = [CIRCLE, table('D E', 'D 20-20 E'), table('F G', 'F 30-10 G')];
  expect(ties(pools, { kind: 'top-of-pools', count: 1 }, 'seed').sort()).toEqual(['1 of ABC', '1 of DE']);
});

it('finds a tie between the runners-up of two pools, unless points a match part them', () => {
  const first = table('A B', 'A 30-10 B');
  expect(ties([first, table('C D', 'C 40-10 D')], top(3), 'seed')).toEqual(['1 of BD']);
  expect(ties([first, table('C D', 'C 40-20 D')], top(3), 'seed')).toEqual([]);
});

it('makes one tie of teams that are level within a pool and across pools', () => {
  expect(ties([table('A B', 'A 20-20 B'), table('C D', 'C 40-20 D')], top(3), 'seed')).toEqual(['2 of ABD']);
});

it('follows an answer for as long as the same teams are level for as many places', () => {
  const [first, , third] = CIRCLE.map(({ team }) => team);
  const answer = { teams: ['A', 'B', 'C'], goOn: [third, first], method: 'pick' as const };
  expect(makeCut([CIRCLE], top(2), 'seed', [answer])).toMatchObject({
    qualifiers: [
      { team: first, place: 1 },
      { team: third, place: 2 },
    ],
    ties: [{ method: 'pick' }],
  });
  expect(makeCut([CIRCLE], top(1), 'seed', [answer]).ties).toMatchObject([{ method: null }]);
  expect(makeCut([CIRCLE.slice(1)], top(1), 'seed', [{ ...answer, goOn: [third] }]).ties).toMatchObject([
    { method: null },
  ]);
});

it('takes as many from each pool, however strong another pool is', () => {
  const pools = [table('A B', 'A 50-40 B'), table('C D', 'C 20-0 D')];
  const { qualifiers } = makeCut(pools, { kind: 'top-of-pools', count: 1 }, 'seed');
  expect(qualifiers).toEqual([
    { team: 'A', pool: 0, place: 1 },
    { team: 'C', pool: 1, place: 1 },
  ]);
});

it('leaves no stage and no pool with a single team', () => {
  const winners = { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 1 } } as const;
  expect(english(flawInStages([{ kind: 'round-robin' }, winners]))).toContain('at least two teams');
  expect(poolCount({ kind: 'round-robin', pools: 4 }, 7)).toBe(3);
});
