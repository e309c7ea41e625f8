import { decided, DEFAULT_RULINGS, leader, outcome, periodOf, type Tricks } from '..';
import { after, brokenBy, dealt, offered, tricks } from '../testing/games';

const DATES = 'tournament/play-the-dates';

it.each([
  ['most tricks wins', DATES, 'aabaab', 'a'],
  ['at three each, the last trick wins', DATES, 'aaabbb', 'b'],
  ['at three each, the last trick wins, however they fell', DATES, 'ababba', 'a'],
  ['at four each, the last trick wins', 'womens/play-the-dates', 'aaaabbbb', 'b'],
  ['the starter has eight tricks too', 'womens/play-the-dates-starter', 'bbbbaaaa', 'a'],
  ['so has the game with icons', 'womens/play-the-dates-icon', 'aaaaabbb', 'a'],
  ['at five each, the last trick wins', 'womens/icon-era-clash', 'bbbbbaaaaa', 'a'],
  ['the starter has ten tricks too', 'womens/icon-era-clash-starter', 'bbbbbbaaaa', 'b'],
])('%s', (_rule, id, winners, expected) => {
  expect(outcome(after(dealt(id), ...tricks(winners)))).toBe(expected);
});

it('is open at 3–0, and decided but playable at 4–0', () => {
  expect(decided(after(dealt(DATES), ...tricks('aaa')))).toBeUndefined();
  const game = after(dealt(DATES), ...tricks('aaaa'));
  expect([decided(game), outcome(game)]).toEqual(['a', undefined]);
});

it('has the first team lead, and then the winner of each trick', () => {
  const leaders = ['', 'a', 'ab'].map((won) =>
    leader(after(dealt(DATES, { first: 'b' }), ...tricks(won)) as Tricks),
  );
  expect(leaders).toEqual(['b', 'a', 'b']);
});

it('refuses a seventh trick', () => {
  expect(brokenBy(after(dealt(DATES), ...tricks('aaabbb')), { type: 'trick', team: 'a' })).toEqual(
    'Play the Dates is over after 6 tricks.',
  );
});

describe('the period', () => {
  it('is picked once, before the first trick', () => {
    const picked = after(dealt(DATES), { type: 'period', period: '1800s' });
    expect(periodOf(picked)).toBe('1800s');
    for (const game of [picked, after(dealt(DATES), ...tricks('a'))]) {
      expect(brokenBy(game, { type: 'period', period: '1900-now' })).toEqual(
        expect.stringContaining('picked once'),
      );
    }
  });

  it('is picked afresh for each game, unless it is ruled to hold for the round', () => {
    expect(offered(dealt(DATES, { period: '1800s' }), 'period')).toHaveLength(3);
    const held = dealt(DATES, { period: '1800s', rulings: { ...DEFAULT_RULINGS, period: 'whole-round' } });
    expect([periodOf(held), offered(held, 'period')]).toEqual(['1800s', []]);
  });

  it("is no part of the women's game", () => {
    const game = dealt('womens/play-the-dates', {
      period: '1800s',
      rulings: { ...DEFAULT_RULINGS, period: 'whole-round' },
    });
    expect([periodOf(game), offered(game, 'period')]).toEqual([undefined, []]);
  });
});

describe.each([
  ['womens/icon-era-clash', 'Reveal'],
  ['womens/play-the-dates', 'Flip-It'],
  ['womens/play-the-dates-icon', 'Flip-It'],
])('in %s, %s', (id, name) => {
  it('is only for the team that is not leading', () => {
    expect(offered(dealt(id), 'option')).toEqual([{ type: 'option', team: 'b' }]);
    expect(brokenBy(dealt(id), { type: 'option', team: 'a' })).toEqual(
      `Only the team that is about to respond may call ${name}.`,
    );
  });

  it('is had once by each team', () => {
    const spent = after(dealt(id), { type: 'option', team: 'b' }, ...tricks('a'));
    expect(brokenBy(spent, { type: 'option', team: 'b' })).toEqual(
      `A team may call ${name} only once per game.`,
    );
    expect(offered(after(spent, ...tricks('b')), 'option')).toEqual([{ type: 'option', team: 'a' }]);
  });
});

it.each([DATES, 'womens/icon-era-clash-starter', 'womens/play-the-dates-starter'])(
  '%s has no option',
  (id) => {
    expect(offered(dealt(id), 'option')).toEqual([]);
  },
);
