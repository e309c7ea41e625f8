import { english } from '@plunge/i18n/catalogs';
import { ROTATION_PRESETS } from '@plunge/rules';
import { tally } from './tally';
import { blankSheet, forged, formatWith, SUBMIT, tapped, tappedAt, trick, UNDO } from './testing/sheets';
import { timeOutAdvice } from './time-out';

const DECIDE = { kind: 'decide' } as const;
const bracketSheet = (rulings = {}, rest = {}) =>
  blankSheet({ format: formatWith(rulings, { needsWinner: true, ...rest }) });
const level = tapped(bracketSheet(), 'a', 'b');

it('is played trick by trick, names the winner and adds no points', () => {
  const dealt = tapped(level, DECIDE);
  expect(tally(dealt).onTable?.ruleSet.id).toBe('tournament/play-the-dates');
  const score = tally(tapped(dealt, ...[...'bbaabb'].map(trick), SUBMIT));
  expect(score).toMatchObject({
    points: { a: 10, b: 10 },
    decider: 'b',
    decidingGame: undefined,
    broken: undefined,
  });
});

it.each([
  ['a match that may be drawn', tapped(blankSheet(), 'a', 'b')],
  ['a match that has a winner', tapped(bracketSheet(), 'a')],
  ['a match that the higher seed wins', tapped(bracketSheet({ levelMatch: 'higher-seed' }), 'a', 'b')],
  ['a match that has had one', tapped(level, DECIDE, 'a')],
])('is not offered in %s, and breaks the rules there', (_case, sheet) => {
  expect(tapped(sheet, DECIDE)).toBe(sheet);
  const start = { type: 'start', ruleSet: 'tournament/play-the-dates', deciding: true } as const;
  expect(english(tally(forged(sheet, start)).broken)).toMatch(/did not need a deciding game/);
});

it.each([
  [ROTATION_PRESETS[1].rotation, 'womens/play-the-dates'],
  [ROTATION_PRESETS[2].rotation, 'womens/play-the-dates-starter'],
  [['womens/knowing-notables-starter'], 'womens/play-the-dates-starter'],
  [['womens/challenge'], 'womens/play-the-dates'],
])('is of the edition of %j', (rotation, id) => {
  expect(tally(bracketSheet({}, { rotation })).decidingGame?.id).toBe(id);
});

it('can be undone or changed, and counts for nothing once the points differ', () => {
  const decided = tapped(level, DECIDE, 'a');
  expect(tally(tapped(decided, UNDO)).decider).toBeUndefined();
  const changed = tally(tapped(decided, { kind: 'amend', game: 2, outcome: 'b' }));
  expect(changed).toMatchObject({ decider: 'b', points: { a: 10, b: 10 }, broken: undefined });
  expect(tally(tapped(decided, { kind: 'amend', game: 0, outcome: 'b' })).decider).toBeUndefined();
});

it('takes no notice of the clock', () => {
  const dealt = tappedAt(-400, level, DECIDE, trick('a'));
  expect(timeOutAdvice(tally(dealt), dealt.format, -400)).toBeUndefined();
  expect(tally(tappedAt(-500, dealt, 'a')).late).toBe(false);
});

it('follows a race that was drawn', () => {
  const drawn = tapped(
    bracketSheet({ bothReachTarget: 'draw' }, { ending: { kind: 'race', target: 10 } }),
    'tie',
    'void',
  );
  const over = forged(drawn, { type: 'amend', game: 1, outcome: 'tie', points: { a: 5, b: 5 } });
  expect([tally(over).over, tally(tapped(over, DECIDE)).over]).toEqual([true, false]);
  expect(tally(tapped(over, DECIDE, 'b')).decider).toBe('b');
});

it('stops a game under way, which one undo brings back, and is dealt only once', () => {
  const playing = tapped(bracketSheet(), 'tie', trick('a'));
  const dealt = tapped(playing, DECIDE);
  expect(tally(dealt)).toMatchObject({ games: [{}, { outcome: 'void' }], underWay: { deciding: true } });
  expect(tapped(dealt, DECIDE)).toBe(dealt);
  expect(tally(tapped(dealt, UNDO))).toEqual(tally(playing));
});

it('is not needed if the game under way is decided and parts the teams', () => {
  const playing = tapped(bracketSheet(), 'tie', ...[...'aaaa'].map(trick));
  expect(tapped(playing, DECIDE)).toBe(playing);
});

it('stands in a drawn race that is changed to another draw, and goes if the race had a winner', () => {
  const race = bracketSheet(
    { bothReachTarget: 'draw' },
    { rotation: ['tournament/knowing-notables'], ending: { kind: 'race', target: 10 } },
  );
  const dealt = tapped(race, 'tie', 'tie', DECIDE);
  expect(tally(tapped(dealt, 'a', { kind: 'amend', game: 2, outcome: 'b' })).decider).toBe('b');
  const won = { kind: 'amend', game: 1, outcome: 'a' } as const;
  expect(tally(tapped(dealt, won))).toMatchObject({
    over: true,
    underWay: undefined,
    points: { a: 15, b: 5 },
  });
  expect(tally(tapped(dealt, 'b', won)).games).toHaveLength(2);
});
