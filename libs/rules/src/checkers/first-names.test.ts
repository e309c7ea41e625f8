import { checkFirstNames } from '..';

it.each([
  ['A to Z is right', 'Abigail, Clara, Harriet, Ida, Rosa, Sally, Susan', []],
  ['a swap is named', 'Abigail, Sally, Rosa, Susan', [1]],
  ['a name comes before a longer one that it begins', 'Anna, Ann', [0]],
  ['equal names lie either way', 'Mary, mary, MARY, Mary', []],
  ['capitals do not count', 'bell, Clara', []],
  ['accents do not count', 'Édith, Edith, Édith, Eleanor', []],
  ['punctuation does not count', "Carol, C. J., Clara, Dana, D'Arcy", []],
  ['nor does an okina', 'Lilith, Liliʻuokalani, Lilivere', []],
])('%s', (_rule, names, misplaced) => {
  expect(checkFirstNames(names.split(', '))).toEqual({ right: misplaced.length === 0, misplaced });
});
