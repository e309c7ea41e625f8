import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { whatToDo, type Move } from '.';
import { after, dealt, guesses, tricks } from './testing/games';

const names = { a: 'Owls', b: 'Foxes' };
const call: Move = { type: 'call', team: 'a' };

it.each<[string, Move[], RegExp]>([
  ['tournament/dashing-presidents', [], /^Deal 4 portrait cards.*Ready, Set, HistoryPlunge/],
  ['tournament/dashing-presidents', [call], /^Give Foxes 60 seconds.*Check Owls/],
  ['tournament/dashing-presidents', [call, { type: 'check', team: 'a', right: false }], /steal.*Check Foxes/],
  ['tournament/play-the-dates', [], /^Ask Owls to pick a time period/],
  ['tournament/play-the-dates', tricks('b'), /^Foxes: read a fact.*goes to Owls/],
  ['tournament/whos-the-president', [], /^Deal each team 1.*Owls: give one clue/],
  ['tournament/whos-the-president', guesses('b', 'y'), /^Foxes: give one clue/],
  ['womens/challenge', [{ type: 'option', team: 'b' }], /^Skip It: /],
  ['womens/knowing-notables', guesses('b', 'ppp'), /^Foxes: show her picture/],
])('says what to do in %s after %j', (id, moves, line) => {
  expect(english(whatToDo(after(dealt(id), ...moves), names))).toMatch(line);
});

it("leaves a team's name as it was typed", () => {
  expect(english(whatToDo(dealt('tournament/knowing-notables'), { a: '{other}', b: '$&' }))).toMatch(
    /\{other\}: show.*for \$&\.$/,
  );
});

it('keeps the English name of an option in Spanish, with its meaning', () => {
  const game = after(dealt('womens/challenge'), { type: 'option', team: 'b' });
  expect(TRANSLATORS.es(whatToDo(game, names))).toMatch(/^Skip It \(saltar\): El equipo que pregunta/);
});
