import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { DEFAULT_FORMAT, type MatchFormat } from '@plunge/rules';
import { readKeys } from './read-keys';

const BRACKET: MatchFormat = { ...DEFAULT_FORMAT, needsWinner: true };
const RACE: MatchFormat = { ...DEFAULT_FORMAT, ending: { kind: 'race', target: 20 } };

it.each([
  ['abta', DEFAULT_FORMAT, { kind: 'played', points: { a: 25, b: 15 }, games: ['a', 'b', 'tie', 'a'] }],
  ['A n', DEFAULT_FORMAT, { kind: 'played', points: { a: 10, b: 0 }, games: ['a', 'void'] }],
  ['30 10', DEFAULT_FORMAT, { kind: 'played', points: { a: 30, b: 10 } }],
  ['5+25', DEFAULT_FORMAT, { kind: 'played', points: { a: 5, b: 25 } }],
  ['300 10 y', DEFAULT_FORMAT, { kind: 'played', points: { a: 300, b: 10 } }],
  ['50 40', DEFAULT_FORMAT, { kind: 'played', points: { a: 50, b: 40 } }],
  ['25 15', RACE, { kind: 'played', points: { a: 25, b: 15 } }],
  ['20-20', DEFAULT_FORMAT, { kind: 'played', points: { a: 20, b: 20 } }],
  ['fn', DEFAULT_FORMAT, { kind: 'forfeit', absent: 'both' }],
  ['fb', DEFAULT_FORMAT, { kind: 'forfeit', absent: 'b' }],
  ['20 20 db', BRACKET, { kind: 'played', points: { a: 20, b: 20 }, decider: 'b' }],
  ['abda', BRACKET, { kind: 'played', points: { a: 10, b: 10 }, games: ['a', 'b'], decider: 'a' }],
])('reads "%s"', (keys, format, ending) => {
  expect(readKeys(keys, format).ending).toEqual(ending);
});

it.each([
  ['at', DEFAULT_FORMAT, 'Game 2 is Play the Dates, which cannot end in a tie.'],
  ['as', DEFAULT_FORMAT, 'cannot be split'],
  ['ax', DEFAULT_FORMAT, 'X is not one of the keys'],
  ['aab', RACE, 'over after game 2'],
  ['', DEFAULT_FORMAT, 'one key for each game'],
  ['30', DEFAULT_FORMAT, 'second score'],
  ['300 10', DEFAULT_FORMAT, '300–10 would take 31 games, which is a lot for 18 minutes.'],
  ['100 10', DEFAULT_FORMAT, 'type Y'],
  ['200 10', RACE, 'well past the end of a First to 20 match'],
  ['a', RACE, 'nobody has reached 20'],
  ['30 15 y', DEFAULT_FORMAT, 'A match cannot end 30–15'],
  ['30 15', DEFAULT_FORMAT, 'A match cannot end 30–15'],
  ['30 10 10', DEFAULT_FORMAT, 'two scores'],
  ['f', DEFAULT_FORMAT, 'did not come'],
  ['ab', BRACKET, 'The match is tied'],
  ['aada', BRACKET, 'ends in a tie'],
  ['abda', DEFAULT_FORMAT, 'Only a bracket match'],
])('will not save "%s", and says why', (keys, format, cause) => {
  const { ending, fault, lacks } = readKeys(keys, format);
  expect(ending).toBeUndefined();
  expect(english(fault ?? lacks)).toContain(cause);
});

it.each([
  ['f', DEFAULT_FORMAT, /Después de la F, escriba A o B .* o N /, 'fn'],
  ['ab', BRACKET, /Escriba D y luego A o B/, 'abdb'],
  ['100 10', DEFAULT_FORMAT, /escriba la letra Y/, '100 10 y'],
])('asks in Spanish, after "%s", for keys that work', (keys, format, asked, finished) => {
  expect(TRANSLATORS.es(readKeys(keys, format).lacks)).toMatch(asked);
  expect(readKeys(finished, format).ending).toBeDefined();
});
