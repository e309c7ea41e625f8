import type { DeskTeam } from '@plunge/contracts';
import { bySchool, matching, meantBy } from './check-in-list';

const SCHOOLS = bySchool(
  Object.entries({
    Owls: ['Maple'],
    'Owls 2': ['maple'],
    Águilas: ['Oak', 'Maple'],
    Hawks: ['Oak'],
    'Oak Leaves': ['Pine'],
    Strays: [],
  }).map(([name, schools]) => ({ name, schools }) as DeskTeam),
);

it('lists a mixed team under each of its schools, and teams with none last', () => {
  expect(SCHOOLS.map(({ name, teams }) => `${name}: ${teams.length}`)).toEqual([
    'Maple: 3',
    'Oak: 2',
    'Pine: 1',
    ': 1',
  ]);
});

it.each([
  ['the one team that fits', 'agu', ['Águilas']],
  ['a team whose whole name begins another', 'owls', ['Owls']],
  ['a whole school', 'map', ['Águilas', 'Owls', 'Owls 2']],
  ['nobody, between two teams of a school', 'owl', undefined],
  ['nobody, between a school and a team of another', 'oak', undefined],
  ['nobody, with nothing typed', ' ', undefined],
])('Enter checks in %s', (_case, typed, names) => {
  expect(meantBy(matching(SCHOOLS, typed), typed)?.teams.map(({ name }) => name)).toEqual(names);
});
