import { budgetGuesser, outcome, type GuessBudget } from '..';
import { after, dealt, guesses } from '../testing/games';

const start = dealt('womens/knowing-notables');

it.each([
  ['all three in 4 guesses beats all three in 5', 'ynyy', 'nynyy', 'b'],
  ['all three in as many guesses is a tie', 'nyyy', 'yyny', 'tie'],
  ['two in 2 guesses against two in 5 is a tie', 'yyp', 'nynny', 'tie'],
  ['more right wins, whatever it cost', 'ypp', 'nnyny', 'a'],
  ['nothing but passes is a tie', 'ppp', 'ppp', 'tie'],
])('%s', (_rule, b, a, expected) => {
  expect(outcome(after(start, ...guesses('b', b), ...guesses('a', a)))).toBe(expected);
});

it.each([
  ['a third wrong guess loses the card', 'nnn', { cards: [false], spent: 3 }, 'b'],
  ['a pass loses the card and no guess', 'np', { cards: [false], spent: 1 }, 'b'],
  ['each card starts with three guesses', 'npnn', { cards: [false], spent: 3 }, 'b'],
  ['the fifth guess ends the turn with cards unseen', 'nnnnn', { cards: [false], spent: 5 }, 'a'],
  [
    'the third card ends the turn with guesses to spare',
    'ypy',
    { cards: [true, false, true], spent: 2 },
    'a',
  ],
])('%s', (_rule, b, turn, guesser) => {
  const game = after(start, ...guesses('b', b)) as GuessBudget;
  expect(game.turns.b).toMatchObject(turn);
  expect(budgetGuesser(game)).toBe(guesser);
});
