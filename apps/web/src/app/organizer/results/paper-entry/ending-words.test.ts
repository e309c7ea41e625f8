import { english } from '@plunge/i18n/catalogs';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { endingWords } from './ending-words';
import { readKeys } from './read-keys';

it.each([
  ['30 10', '30 for Room 12, 10 for Room 4'],
  ['20 20 db', '20 for Room 12, 20 for Room 4. Room 4 won the deciding game'],
  ['fa', 'Room 12 forfeited'],
])('keeps the points of "%s" apart from names that end in a number', (keys, words) => {
  const { ending } = readKeys(keys, { ...DEFAULT_FORMAT, needsWinner: true });
  expect(english(endingWords(ending, { a: 'Room 12', b: 'Room 4' }))).toBe(words);
});
