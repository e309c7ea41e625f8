import { cardsWon, outcome, SIDES, type MostRight } from '..';
import { after, brokenBy, dealt, guesses, offered } from '../testing/games';

const inTurns = (b: string, a: string) =>
  [...b].flatMap((guess, turn) => [...guesses('b', guess), ...guesses('a', a[turn])]);

it.each([
  ['more right wins', 'yyn', 'nyn', 'b'],
  ['as many right is a tie', 'ynn', 'nny', 'tie'],
  ['none right on either side is a tie', 'nnn', 'nnn', 'tie'],
])('in Knowing Notables, the first team shows all three and %s', (_rule, b, a, expected) => {
  expect(outcome(after(dealt('tournament/knowing-notables'), ...guesses('b', b), ...guesses('a', a)))).toBe(
    expected,
  );
});

it.each([
  ['ynnn', 'yyyn', [6, 2], 'a'],
  ['yynn', 'nnyy', [4, 4], 'tie'],
  ['nnnn', 'nnnn', [4, 4], 'tie'],
])(
  'in the starter, a missed card stays with the team that showed it (B %s, A %s)',
  (b, a, cards, expected) => {
    const game = after(dealt('womens/knowing-notables-starter'), ...inTurns(b, a)) as MostRight;
    expect(SIDES.map((side) => cardsWon(game, side))).toEqual(cards);
    expect(outcome(game)).toBe(expected);
  },
);

describe('Challenge', () => {
  const start = dealt('womens/challenge');

  it('has the teams take turns, three questions each', () => {
    expect(outcome(after(start, ...inTurns('yny', 'ynn')))).toBe('b');
    expect(() => after(start, ...guesses('b', 'yy'))).toThrow("other team's turn");
  });

  it('lets each team Skip It once, before it answers, at no cost', () => {
    const skipped = after(start, { type: 'option', team: 'b' });
    expect(offered(skipped, 'guess')).toEqual(offered(start, 'guess'));
    expect(offered(after(skipped, ...guesses('b', 'y')), 'option')).toEqual([{ type: 'option', team: 'a' }]);
    expect(brokenBy(after(skipped, ...inTurns('y', 'y')), { type: 'option', team: 'b' })).toEqual(
      'A team may call Skip It only once per game.',
    );
  });
});
