import { finder } from './name-search';

it.each([
  ['st johns', "St. John's", true],
  ['st johns', 'St.John’s Academy', true],
  ["St. John's", 'St Johns', true],
  ['us grant', 'U.S. Grant', true],
  ['smith jones', 'Smith-Jones', true],
  ['agui', 'Águilas', true],
  ['🐼', '熊猫 🐼', true],
  ['?!', 'What?!', true],
  ['?!', 'Owls', false],
  ['ant', 'Roman Tigers', false],
  [' ', 'Owls', true],
])('"%s" in "%s" is %s', (typed, name, expected) => {
  expect(finder(typed)([name])).toBe(expected);
});
