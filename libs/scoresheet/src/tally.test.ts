import { english } from '@plunge/i18n/catalogs';
import { findRuleSet, periodOf, pointsFor, type Outcome } from '@plunge/rules';
import { hasNoMonitor } from './ratings';
import type { Fact } from './sheet';
import { tally } from './tally';
import { blankSheet, forged, formatWith, SUBMIT, tapped, trick, UNDO, type Step } from './testing/sheets';

const after = (...steps: Step[]) => tally(tapped(blankSheet(), ...steps));
const deal = (id: string): Step => ({ kind: 'deal', ruleSet: findRuleSet(id)! });
const DATES = 'tournament/play-the-dates';
const NOTABLES = 'tournament/knowing-notables';

describe('a tournament round with the toss to B', () => {
  it.each<[Outcome[], number, number, string, string]>([
    [['tie'], 5, 5, 'Play the Dates', 'b'],
    [['tie', 'a'], 15, 5, "Who's the President?", 'a'],
    [['tie', 'a', 'tie'], 20, 10, 'Knowing Notables', 'a'],
    [['tie', 'a', 'tie', 'b'], 20, 20, 'Dashing Presidents', 'b'],
    [['a', 'void'], 10, 0, "Who's the President?", 'a'],
  ])('after %j stands at %i–%i, with %s next and %s first', (outcomes, a, b, name, first) => {
    expect(after(...outcomes)).toMatchObject({
      points: { a, b },
      next: { ruleSet: { name }, first },
      broken: undefined,
    });
  });

  it.each<[Outcome[], string]>([
    [['tie'], 'b'],
    [['a', 'a', 'tie'], 'b'],
    [['a', 'b', 'void'], 'a'],
    [['a', 'a', 'b', 'b', 'tie'], 'a'],
  ])('takes turns to go first where that is the ruling: after %j, %s', (outcomes, first) => {
    const sheet = blankSheet({ format: formatWith({ firstAfterTie: 'alternate' }) });
    expect(tally(tapped(sheet, ...outcomes)).next?.first).toBe(first);
  });

  it.each([
    ['whole-round', '1800s'],
    ['each-game', undefined],
  ] as const)('with the period picked %s, deals the second Play the Dates from %s', (period, expected) => {
    const pick: Step = { kind: 'move', move: { type: 'period', period: '1800s' } };
    const sheet = tapped(blankSheet({ format: formatWith({ period }) }), 'a', pick, 'a', 'a', 'a', 'a');
    expect(periodOf(tally(sheet).onTable!)).toBe(expected);
  });
});

describe('a race to 50', () => {
  const race = (bothReachTarget: 'play-on' | 'draw', ...outcomes: Outcome[]) => {
    const format = formatWith(
      { bothReachTarget },
      { rotation: [NOTABLES], ending: { kind: 'race', target: 50 } },
    );
    return tapped(blankSheet({ format }), ...outcomes);
  };
  const ties = (count: number) => Array<Outcome>(count).fill('tie');

  it('ends when a team reaches the target, and takes no more games', () => {
    expect(tally(race('play-on', 'a', 'a', 'a', 'a')).over).toBe(false);
    expect(tally(race('play-on', 'a', 'a', 'a', 'a', 'a', 'b'))).toMatchObject({
      over: true,
      next: undefined,
      points: { a: 50, b: 0 },
    });
  });

  it('plays on from 45–45 and a tie until one team leads', () => {
    expect(tally(race('play-on', ...ties(11))).over).toBe(false);
    expect(tally(race('play-on', ...ties(11), 'b'))).toMatchObject({ over: true, points: { a: 55, b: 65 } });
  });

  it('is drawn at 50–50 where that is the ruling', () => {
    expect(tally(race('draw', ...ties(10))).over).toBe(true);
  });

  it('opens again when an amendment takes the win away', () => {
    const sheet = tapped(race('play-on', 'a', 'a', 'a', 'a', 'a'), { kind: 'amend', game: 0, outcome: 'b' });
    expect(tally(sheet).over).toBe(false);
  });

  describe('changed at 45–55, so that the other team reached 50–10 in game 6', () => {
    const played = race('play-on', 'a', 'a', 'a', 'a', 'b', 'tie', 'b', 'b', 'b', 'b');
    const changed = tapped(played, { kind: 'amend', game: 5, outcome: 'a' });

    it('ended there, and the later games do not count', () => {
      expect(tally(played).points).toEqual({ a: 45, b: 55 });
      expect(tally(tapped(changed, 'b', SUBMIT))).toMatchObject({
        over: true,
        points: { a: 50, b: 10 },
        games: { length: 6 },
        uncounted: { length: 4 },
        broken: undefined,
      });
    });

    it.each<Step>([UNDO, { kind: 'amend', game: 5, outcome: 'tie' }])('has them back after %j', (step) => {
      expect(tally(tapped(changed, step))).toMatchObject({ points: { a: 45, b: 55 }, uncounted: [] });
    });

    it('tallies as it did on a sheet that was stored with a plain amendment', () => {
      const stored = forged(played, { type: 'amend', game: 5, outcome: 'a', points: pointsFor('a') });
      expect(tally(stored)).toMatchObject({ over: false, points: { a: 50, b: 50 } });
    });
  });

  it('sets aside the game under way when a change ends the race, until it is changed back', () => {
    const guess: Step = { kind: 'move', move: { type: 'guess', team: 'b', right: true } };
    const playing = tapped(race('play-on', 'a', 'a', 'a', 'b', 'a'), guess);
    const changed = tapped(playing, { kind: 'amend', game: 3, outcome: 'a' });
    expect(tally(changed)).toMatchObject({ over: true, underWay: undefined });
    expect(tally(tapped(changed, { kind: 'amend', game: 3, outcome: 'b' })).underWay?.moves).toHaveLength(1);
  });

  it('has no game after its end', () => {
    const sheet = forged(race('play-on', 'a', 'a', 'a', 'a', 'a'), { type: 'start', ruleSet: NOTABLES });
    expect(english(tally(sheet).broken)).toBe('Game 6: The match was already over.');
  });
});

describe('table play', () => {
  const sheet = blankSheet({
    format: formatWith({}, { rotation: [], ending: { kind: 'race', target: 50 } }),
  });

  it('takes any game next, and gives the youngest player the start and every game after a tie', () => {
    expect(tally(sheet).next).toEqual({ ruleSet: undefined, first: 'b' });
    const played = tapped(sheet, deal('womens/challenge'), 'a', deal(NOTABLES), 'tie', deal(DATES));
    expect(tally(played)).toMatchObject({
      games: [{ first: 'b' }, { first: 'a' }],
      underWay: { first: 'b' },
      broken: undefined,
    });
  });

  it('undoes an outcome and the choice of game one at a time', () => {
    const played = tapped(sheet, deal(DATES), 'a', UNDO);
    expect(tally(played).underWay?.ruleSet).toBe(DATES);
    expect(tally(tapped(played, UNDO)).underWay).toBeUndefined();
  });
});

describe('a tap', () => {
  const fiveTricks = [trick('a'), trick('a'), trick('a'), trick('b'), trick('b')];

  it('ends the game with its last move', () => {
    expect(after('tie', ...fiveTricks, trick('b')).points).toEqual({ a: 5, b: 15 });
  });

  it('is taken back whole by one undo', () => {
    expect(after('a', UNDO)).toMatchObject({ games: [], underWay: undefined });
    expect(after('tie', ...fiveTricks, trick('b'), UNDO).underWay?.moves).toHaveLength(5);
  });

  it('may overrule the moves', () => {
    expect(after('tie', ...fiveTricks.slice(0, 3), trick('a'), 'b')).toMatchObject({
      points: { a: 5, b: 15 },
      broken: undefined,
    });
  });

  it.each<[string, Step]>([
    ['a move of another game', trick('a')],
    ['an undo of nothing', UNDO],
    ['a change to a game not yet played', { kind: 'amend', game: 0, outcome: 'a' }],
  ])('adds nothing if it is %s', (_case, step) => {
    const sheet = blankSheet();
    expect(tapped(sheet, step)).toBe(sheet);
  });

  it('amends an earlier game, and leaves the later ones as they were played', () => {
    expect(after('a', 'a', { kind: 'amend', game: 0, outcome: 'b' })).toMatchObject({
      points: { a: 10, b: 10 },
      games: [{ outcome: 'b', amended: true }, { first: 'a' }],
      broken: undefined,
    });
  });
});

it.each<[number, Outcome, string]>([
  [0, 'b', 'b'],
  [0, 'tie', 'b'],
  [1, 'a', 'a'],
  [1, 'void', 'a'],
])('after A, B and a tie, amending game %i to %s puts %s first', (game, outcome, first) => {
  expect(after('a', 'b', 'tie', { kind: 'amend', game, outcome }).next?.first).toBe(first);
});

describe('submitting and rating', () => {
  const rate = (rating: object): Step => ({ kind: 'rate', side: 'a', rating });

  it('lets later ratings override earlier ones field by field', () => {
    const steps = [
      rate({ teamwork: 2, compliment: 'Kind' }),
      rate({ sportsmanship: 4 }),
      rate({ teamwork: 5, compliment: '' }),
    ];
    expect(after('a', SUBMIT, ...steps).ratings).toEqual({ a: { teamwork: 5, sportsmanship: 4 }, b: {} });
  });

  it('keeps a nomination for each prize until it is taken back', () => {
    const steps = [
      rate({ nominatedForTeamwork: true }),
      rate({ nominatedForSportsmanship: true }),
      rate({ nominatedForTeamwork: false }),
    ];
    expect(after('a', SUBMIT, ...steps).ratings.a).toEqual({
      nominatedForTeamwork: false,
      nominatedForSportsmanship: true,
    });
  });

  it('reopens on undo, and keeps the ratings', () => {
    expect(after('a', SUBMIT, rate({ teamwork: 3 })).submitted).toBe(true);
    expect(after('a', SUBMIT, rate({ teamwork: 3 }), UNDO)).toMatchObject({
      submitted: false,
      points: { a: 10 },
      ratings: { a: { teamwork: 3 } },
    });
  });

  it('takes back ratings one at a time, and never the result', () => {
    const UNRATE: Step = { kind: 'unrate' };
    const rated = tapped(blankSheet(), 'a', SUBMIT, rate({ teamwork: 2 }), rate({ teamwork: 5 }));
    const typed = tapped(rated, rate({ compliment: 'Ki' }), rate({ compliment: 'Kind' }));
    const seen = [1, 2, 3, 4].map((count) => tally(tapped(typed, ...Array(count).fill(UNRATE))));
    expect(seen.map(({ ratings }) => ratings.a)).toEqual([{ teamwork: 5 }, { teamwork: 2 }, {}, {}]);
    expect(seen.every(({ submitted }) => submitted)).toBe(true);
  });

  it('does not take back a rating whose values this phone was never given', () => {
    const sheet = forged(tapped(blankSheet(), 'a', SUBMIT), { type: 'rate', side: 'a' });
    expect(tapped(sheet, { kind: 'unrate' })).toBe(sheet);
  });

  it('stops a game under way, which one undo brings back as it was', () => {
    const playing = tapped(blankSheet(), 'a', trick('a'), trick('b'));
    const submitted = tapped(playing, SUBMIT);
    expect(tally(submitted)).toMatchObject({ submitted: true, games: [{}, { outcome: 'void' }] });
    expect(tally(tapped(submitted, UNDO))).toEqual(tally(playing));
  });

  it('leaves a game that was skipped before submitting as it is on undo', () => {
    expect(after('a', trick('a'), 'void', SUBMIT, UNDO).games).toHaveLength(2);
  });

  it('takes the ratings of a monitor who comes after the teams have submitted', () => {
    const steps = [rate({ teamwork: 5 }), { kind: 'monitor' } as const, rate({ sportsmanship: 3 })];
    const score = after('a', { kind: 'submit', selfScored: true }, ...steps);
    expect([score.submitted, score.selfScored, score.ratings.a]).toEqual([true, true, { sportsmanship: 3 }]);
  });

  it('remembers whether the table has a monitor, through an undo and without changing the score', () => {
    const alone = tapped(blankSheet(), { kind: 'no-monitor' }, 'a', 'b', UNDO, UNDO, 'a');
    const joined = tapped(alone, { kind: 'monitor' });
    const submitted = tapped(blankSheet(), 'a', { kind: 'submit', selfScored: true });
    expect([blankSheet(), alone, joined, submitted].map(({ entries }) => hasNoMonitor(entries))).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(tally(tapped(joined, UNDO))).toEqual(tally(blankSheet()));
    expect(tapped(alone, { kind: 'no-monitor' })).toBe(alone);
  });

  it('takes no ratings from a table that scored itself', () => {
    const score = after('a', { kind: 'submit', selfScored: true }, rate({ teamwork: 5 }));
    expect([score.selfScored, score.ratings]).toEqual([true, { a: {}, b: {} }]);
  });
});

describe('a sheet that breaks a rule', () => {
  const dates: Fact = { type: 'start', ruleSet: DATES, first: 'a' };
  const end = (outcome: Outcome, points = pointsFor(outcome)): Fact => ({ type: 'end', outcome, points });
  const oneTrick: Fact = { type: 'move', move: { type: 'trick', team: 'a' } };

  it.each<[Fact[], string]>([
    [[dates, end('tie')], 'Game 2: Play the Dates cannot end in a tie.'],
    [[dates, ...Array(7).fill(oneTrick)], 'Game 2: Play the Dates is over after 6 tricks.'],
    [
      [dates, end('a'), { type: 'amend', game: 1, outcome: 'tie', points: pointsFor('tie') }],
      'Game 2: Play the Dates cannot end in a tie.',
    ],
    [[dates, end('a', { a: 20, b: 0 })], 'Game 2: That result earns 10–0, not 20–0.'],
    [
      [dates, end('out-of-time')],
      'Game 2: This match does not split the points of a game that runs out of time.',
    ],
    [[dates, dates], 'Game 2: It was dealt twice.'],
    [[{ ...dates, first: 'b' }], 'Game 2: The other team should have gone first.'],
    [[{ type: 'start', ruleSet: NOTABLES }], 'Game 2: Play the Dates was next, not Knowing Notables.'],
    [[{ type: 'start', ruleSet: 'snap' }], 'Game 2: The console does not know this game.'],
    [[oneTrick], 'Game 2: A move was made with no game in progress.'],
    [[end('a')], 'Game 2: It was ended without being dealt.'],
    [
      [{ type: 'amend', game: 4, outcome: 'a', points: pointsFor('a') }],
      'Game 5: It was changed before it had ended.',
    ],
  ])('says which (%#)', (facts, message) => {
    expect(english(tally(forged(tapped(blankSheet(), 'a'), ...facts)).broken)).toBe(message);
  });

  it('is whole again once that is undone', () => {
    expect(tally(tapped(forged(tapped(blankSheet(), 'a'), dates, end('tie')), UNDO)).broken).toBeUndefined();
  });
});
