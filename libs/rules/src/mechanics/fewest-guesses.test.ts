import { decided, outcome } from '..';
import { after, brokenBy, dealt, guesses } from '../testing/games';

const PRESIDENT = 'tournament/whos-the-president';
const game = (id: string, a: string, b: string) =>
  after(dealt(id, { first: 'b' }), ...guesses('a', a), ...guesses('b', b));

it.each([
  ['two guesses beat three', PRESIDENT, 'ny', 'nny', 'a'],
  ['a right third guess beats a miss', PRESIDENT, 'nny', 'nnn', 'a'],
  ['as many guesses is a tie', PRESIDENT, 'ny', 'ny', 'tie'],
  ['two misses is a tie', PRESIDENT, 'nnn', 'nnn', 'tie'],
  ['a caption has two guesses', 'womens/era-caption-match', 'nn', 'ny', 'b'],
  ['two missed captions is a tie', 'womens/era-caption-match', 'nn', 'nn', 'tie'],
  ['Era IQ has two guesses', 'womens/era-iq', 'y', 'nn', 'a'],
])('%s', (_rule, id, a, b, expected) => {
  expect(outcome(game(id, a, b))).toBe(expected);
});

it("is decided by one wrong guess against the other team's right first", () => {
  expect(decided(game(PRESIDENT, 'y', ''))).toBeUndefined();
  expect([decided(game(PRESIDENT, 'y', 'n')), outcome(game(PRESIDENT, 'y', 'n'))]).toEqual(['a', undefined]);
});

it('has the first team give clues first, so it may not guess', () => {
  expect(brokenBy(dealt(PRESIDENT), { type: 'guess', team: 'a', right: true })).toEqual(
    "It is the other team's turn to guess.",
  );
});
