import { english } from '@plunge/i18n/catalogs';
import { madeUpNames } from '@plunge/tournament';
import { carriedOver, dealt, keyed, moved, nameFaults, NO_TEAMS, withEmptyTeam } from './class-teams';

const MAKING = { names: madeUpNames(english), size: 3, seed: 'a', within: 'class' as const, taken: [] };
const listOf = (names: string, room = '') =>
  names.split(',').map((name) => ({ name, school: '', class: room, division: '' }));
const SIX = keyed(listOf('Ada Quill,Ben Marsh,Cy Thorn,Di Fern,Ed Moss,Ed Moss'));
const members = ({ teams }) => teams.map(({ students }) => students.map(({ name }) => name));
const sizes = (board) => members(board).map(({ length }) => length);
const start = () => dealt(NO_TEAMS, SIX, MAKING);

it('moves only one of two students who have the same name', () => {
  const board = moved(start(), SIX[5], 'absent');
  expect([
    members(board)
      .flat()
      .filter((name) => name === 'Ed Moss'),
    board.absent,
  ]).toEqual([['Ed Moss'], [SIX[5]]]);
});

it('shuffles those who are here into even teams, which keep their names', () => {
  const before = moved(moved(start(), SIX[0], 'absent'), SIX[1], 'absent');
  const after = dealt(before, SIX, { ...MAKING, seed: 'b' });
  expect([sizes(after), after.absent]).toEqual([[2, 2], SIX.slice(0, 2)]);
  expect(after.teams.map(({ name }) => name)).toEqual(before.teams.map(({ name }) => name));
});

it('gives further teams names of their own', () => {
  const board = withEmptyTeam(dealt(start(), SIX, { ...MAKING, size: 2 }), MAKING);
  expect([sizes(board), new Set(board.teams.map(({ name }) => name)).size]).toEqual([[2, 2, 2, 0], 4]);
});

it("keeps everyone's place when a name is corrected, or another class is added", () => {
  const before = start();
  const list = [...listOf('Ada Quinn'), ...SIX.slice(1), ...listOf('Flo Reed,Gus Pine', 'Room 2')];
  expect(members(carriedOver(before, keyed(list), MAKING)).map((names) => names.sort())).toEqual([
    ...members(before).map((names) => names.map((name) => name.replace('Quill', 'Quinn')).sort()),
    ['Flo Reed', 'Gus Pine'],
  ]);
});

it('keeps a team that the teacher has just added, and drops one whose students left the list', () => {
  const before = withEmptyTeam(start(), MAKING);
  const after = carriedOver(before, before.teams[1].students, MAKING);
  expect(after.teams).toEqual(before.teams.slice(1));
});

it.each([
  ['Moss Rockets', ''],
  [' ', 'Give this team a name.'],
  ['OWLS', 'Another team has this name.'],
  ['hawks', 'Another team has this name.'],
  ['Ada Quill’s Aces', 'Team names are public, so leave out the student’s name.'],
  ['Team Marsh, Ben', 'Team names are public, so leave out the student’s name.'],
])('judges the team name "%s"', (name, fault) => {
  const [one, other] = start().teams;
  const teams = [
    { ...one, name: 'Hawks' },
    { ...other, name },
    { name: '', students: [] },
  ];
  const faults = nameFaults({ teams, absent: [] }, ['Owls']);
  expect(faults.map((each) => (each ? english(each) : ''))).toEqual(['', fault, '']);
});
