import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { nameKey } from '../name-key';
import { seededRandom } from '../random';
import { sweep } from '../testing/sweep';
import { asRosterTeam, makeTeams } from './make-teams';
import { madeUpNames, teamNames } from './team-names';

const names = madeUpNames(TRANSLATORS.en);

const classOf = (count, more = {}) =>
  Array.from({ length: count }, (_, index) => ({
    name: `Student ${index}`,
    school: '',
    class: '',
    division: '',
    ...more,
  }));
const sizes = (teams) => teams.map(({ students }) => students.length).join('');

it.each([
  [28, undefined, '3333333322'],
  [27, 3, '333333333'],
  [4, 3, '22'],
  [1, 3, '1'],
  [0, 3, ''],
  [7, 2, '322'],
  [3, 1, '111'],
  [13, 4, '4333'],
])('deals %i students in teams of %s as %s', (count, size, expected) => {
  expect(sizes(makeTeams(classOf(count), { size, names, seed: 'a' }))).toBe(expected);
});

it.each([0, 2.5, 11, NaN])('refuses teams of %d', (size) => {
  expect(() => makeTeams(classOf(4), { size, names, seed: 'a' })).toThrow('from 1 to 10');
});

it('keeps classmates together, or only schoolmates if asked, however the school is spelled', () => {
  const students = [
    ...classOf(4, { school: 'Oak', class: 'Room 1' }),
    ...classOf(2, { school: 'OAK', class: 'Room 2' }),
  ];
  expect(sizes(makeTeams(students, { names, seed: 'a' }))).toBe('222');
  const mixed = makeTeams(students, { names, seed: 'a', within: 'school' });
  expect([sizes(mixed), mixed.map((team) => asRosterTeam(team).schools.length)]).toEqual(['33', [1, 1]]);
});

it('gives the same teams for one seed, and others for another', () => {
  const deal = (seed) => makeTeams(classOf(28), { names, seed }).map(({ students }) => students);
  expect(deal('a')).toEqual(deal('a'));
  expect(deal('a')).not.toEqual(deal('b'));
});

it('puts students among the players, and their teacher nowhere', () => {
  const [team] = makeTeams(classOf(2, { school: 'Oak', class: 'Ms. Alder', division: 'Junior' }), {
    names,
    seed: 'a',
  });
  expect(asRosterTeam(team)).toEqual({
    name: team.name,
    schools: ['Oak'],
    division: 'Junior',
    players: ['Student 0', 'Student 1'],
    status: 'expected',
  });
});

it('has a different name for each of 5,000 teams, and none that is taken', () => {
  const taken = teamNames(names, 100, 'b').map((name) => name.toUpperCase());
  expect(new Set([...taken, ...teamNames(names, 5000, 'a', taken)].map(nameKey)).size).toBe(5100);
});

it('puts every student of a random list on one even team of their own class', () => {
  const random = seededRandom('classes');
  const below = (limit) => Math.floor(random() * limit);
  const classKey = ({ school, class: room, division }) => [school, room, division].join();
  for (let run = 0; run < sweep(40, 200); run++) {
    const students = classOf(below(80)).map(({ name }) => ({
      name,
      school: 'AB'[below(2)],
      class: 'XY'[below(2)],
      division: 'JS'[below(2)],
    }));
    const size = 3 + below(4);
    const teams = makeTeams(students, { size, names, seed: `${run}` });
    expect(teams.flatMap((team) => team.students.map(({ name }) => name)).sort()).toEqual(
      students.map(({ name }) => name).sort(),
    );
    for (const key of new Set(students.map(classKey))) {
      const own = teams.filter((team) => team.students.every((each) => classKey(each) === key));
      const counts = own.map((team) => team.students.length);
      expect(own).toHaveLength(Math.ceil(students.filter((each) => classKey(each) === key).length / size));
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThan(2);
    }
  }
});

it.each(Object.values(TRANSLATORS))('has many different names in each language', (t) => {
  const list = madeUpNames(t);
  expect(new Set(list.map(nameKey)).size).toBe(list.length);
  expect(list.length).toBeGreaterThan(50);
  expect(list).toEqual(expect.arrayContaining(teamNames(list, 10, 'a')));
});
