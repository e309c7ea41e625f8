import { standings } from '../standings/standings';
import { stage } from '../testing/shorthand';
import { acrossPools } from './across-pools';

const table = (teams: string, ...rounds: string[]) => standings(stage(teams, rounds));
const order = (...tables) =>
  acrossPools(tables, 'seed')
    .map(({ team, level }) => `${level ? '=' : ''}${team}`)
    .join(' ');

it('puts place before points a match, and points a match before the total', () => {
  expect(
    order(table('A B', 'A 40-35 B', 'A 40-35 B'), table('C D', 'C 30-10 D'), table('E F', 'E 50-0 F')),
  ).toBe('E A C B D F');
});

it('leaves out a team that has withdrawn', () => {
  expect(order(table('A:withdrawn B', 'A 30-10 B'), table('C D', 'C 20-5 D'))).toBe('C B D');
});

it('finds teams of two pools level only if both their place and their points a match are', () => {
  expect(order(table('A B', 'A 30-20 B'), table('C D', 'C 20-10 D'))).toBe('A C B D');
  expect(order(table('A B', 'A 30-20 B'), table('C D', 'C 30-10 D'))).toMatch(/^[AC] =[AC] B D$/);
});

it('counts a missed round as a match only if it was credited', () => {
  const rows = acrossPools([table('A B Z', 'Z 50-0 A', 'A 30-10 B', 'A 30-10 B', 'A 30-10 B')], 'seed');
  expect(rows.find(({ team }) => team === 'Z')?.rate).toBe((50 + 20 + 20) / 3);
});
