import { readMonitors } from './read-monitors';

it.each([
  ['a name alone', ' Monitor A ', [['Monitor A']]],
  ['schools after a comma', 'Monitor A, Oak; Elm, East', [['Monitor A', 'Oak', 'Elm, East']]],
  ['pasted cells, with a comma in a name', 'A, Jr\tOak\tElm\r\nB\t', [['A, Jr', 'Oak', 'Elm'], ['B']]],
  ['past a header and empty lines', '\nName\tSchool\n\nA\tOak\n', [['A', 'Oak']]],
  ['no school from an email', 'A\ta@example.org\tOak\nB\tb@example.org', [['A', 'Oak'], ['B']]],
  ['no school from an email after a comma', 'A <a@example.org>, 555-010-0199, Oak', [['A', 'Oak']]],
  ['only the schools under a header', 'Email\tName\tShirt\tSchool\nnone\tA\tLarge\tOak', [['A', 'Oak']]],
  ['no school under "School email"', 'Volunteer,School email\nA,ask the office', [['A']]],
  ['a name in two columns', 'Last name,First name,School\nB,A,N/A', [['A B']]],
  ['a pasted CSV under a title', 'Helpers;\n"Name";"School"\n"A, Jr";"Oak; Elm"', [['A, Jr', 'Oak', 'Elm']]],
  [
    'a header that has its own word for the name',
    'Table,Parent,Email,School\n1,A,a@example.org,Oak',
    [['A', 'Oak']],
  ],
  [
    'a form',
    'Timestamp\tEmail Address\tWhat is your name?\tWhich school are you from?\n1/2/27\ta@example.org\tA\tOak',
    [['A', 'Oak']],
  ],
  ['one name beside a column of ticks', 'Name,Volunteer?,School\nA,Yes,Oak', [['A', 'Oak']]],
  ['no email in parentheses, or cut short', 'A (a@example.org), Oak\nB, b@example', [['A', 'Oak'], ['B']]],
  ['schools on two lines of one cell', 'A\t"Oak\nElm"\nB', [['A', 'Oak', 'Elm'], ['B']]],
  ['a Spanish header', 'Nombre, Escuela\nA, Roble', [['A', 'Roble']]],
  [
    'a Spanish form',
    'Mesa\tTeléfono\tNombre del monitor\tEscuela\n1\t555-010-0199\tA\tRoble',
    [['A', 'Roble']],
  ],
  ['past a Spanish title', 'Monitores\nA', [['A']]],
  ['a CSV with a stray tab', 'Name,School\nA,Oak\t', [['A', 'Oak']]],
])('reads %s', (_rule, typed, expected) => {
  expect(readMonitors(typed).map(({ name, schools }) => [name, ...schools])).toEqual(expected);
});
