import { readMonitors } from './read-monitors';

it.each([
  ['a name alone', ' Monitor A ', [['Monitor A']]],
  ['schools after a comma', 'Monitor A, Oak; Elm, East', [['Monitor A', 'Oak', 'Elm, East']]],
  ['pasted cells, with a comma in a name', 'A, Jr\tOak\tElm\r\nB\t', [['A, Jr', 'Oak', 'Elm'], ['B']]],
  ['past a header and empty lines', '\nName\tSchool\n\nA\tOak\n', [['A', 'Oak']]],
])('reads %s', (_rule, typed, expected) => {
  expect(readMonitors(typed).map(({ name, schools }) => [name, ...schools])).toEqual(expected);
});
