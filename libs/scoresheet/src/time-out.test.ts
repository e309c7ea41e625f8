import type { Rulings } from '@plunge/rules';
import { tally } from './tally';
import { blankSheet, formatWith, SUBMIT, tappedAt, trick } from './testing/sheets';
import { timeOutAdvice } from './time-out';

const started = (timeOut: Rulings['timeOut']) =>
  tappedAt(300, blankSheet({ format: formatWith({ timeOut }) }), 'tie');
const fourTricks = Array(4).fill(trick('a'));

describe('the buzzer', () => {
  it.each([
    ['grace', false],
    ['stop', true],
  ] as const)('closes nothing: at 15–15, a tap 10 seconds after it counts (%s)', (timeOut, late) => {
    const level = tappedAt(200, started(timeOut), 'a', 'b');
    expect(tally(tappedAt(-10, level, 'a'))).toMatchObject({
      points: { a: 25, b: 15 },
      late,
      broken: undefined,
    });
  });

  it('flags play after the three extra minutes, and not at their last second', () => {
    expect(tally(tappedAt(-180, started('grace'), trick('a'))).late).toBe(false);
    expect(tally(tappedAt(-181, started('grace'), trick('a'))).late).toBe(true);
  });

  it('flags a game dealt after 0:00, unless time was added for it', () => {
    const last = tappedAt(-10, started('grace'), 'a');
    expect(tally(tappedAt(-60, last, 'b'))).toMatchObject({ late: true, points: { a: 15, b: 15 } });
    for (const seconds of [45, 0]) expect(tally(tappedAt(seconds, last, 'b')).late).toBe(false);
  });

  it('does not flag writing down a game that was decided in time, or void', () => {
    expect(tally(tappedAt(-400, tappedAt(20, started('stop'), ...fourTricks), 'a')).late).toBe(false);
    expect(tally(tappedAt(-400, started('stop'), 'void')).late).toBe(false);
  });
});

it.each([
  [1, 'void', { a: 5, b: 5 }],
  [-1, 'out-of-time', { a: 10, b: 10 }],
])('where points are split, a game stopped by submitting at %i seconds is %s', (seconds, outcome, points) => {
  const sheet = tappedAt(seconds, tappedAt(20, started('split'), trick('a')), SUBMIT);
  expect(tally(sheet)).toMatchObject({ games: [{}, { outcome }], points });
});

describe('advice at 0:00', () => {
  it.each([
    ['grace', 3, 1, undefined],
    ['grace', 3, 0, { kind: 'play-on', secondsLeft: 180 }],
    ['grace', 3, -180, { kind: 'stop', outcome: 'void' }],
    ['grace', 4, -180, { kind: 'stop', outcome: 'a' }],
    ['stop', 3, 0, { kind: 'stop', outcome: 'void' }],
    ['split', 3, 0, { kind: 'stop', outcome: 'out-of-time' }],
    ['split', 4, 0, { kind: 'stop', outcome: 'a' }],
  ] as const)(
    'under "%s", at %i tricks to none and %i seconds, is %j',
    (timeOut, tricks, seconds, advice) => {
      const sheet = tappedAt(20, started(timeOut), ...fourTricks.slice(0, tricks));
      expect(timeOutAdvice(tally(sheet), sheet.format, seconds)).toEqual(advice);
    },
  );

  it('is to submit once a game has ended after 0:00', () => {
    const sheet = tappedAt(-5, started('split'), 'out-of-time');
    expect(timeOutAdvice(tally(sheet), sheet.format, -6)).toEqual({ kind: 'submit' });
    expect(tally(sheet)).toMatchObject({ points: { a: 10, b: 10 }, broken: undefined });
  });

  it('is never given in a race', () => {
    const sheet = blankSheet({ format: formatWith({}, { ending: { kind: 'race', target: 50 } }) });
    expect(timeOutAdvice(tally(sheet), sheet.format, -500)).toBeUndefined();
  });
});

it('flags nothing at 0:00 itself, and nothing in a race', () => {
  const atTheBuzzer = tappedAt(0, started('stop'), 'a');
  expect(tally(atTheBuzzer).late).toBe(false);
  expect(tally(tappedAt(-60, tappedAt(0, started('grace'), 'a'), 'b')).late).toBe(false);
  const race = blankSheet({ format: formatWith({}, { ending: { kind: 'race', target: 50 } }) });
  expect(tally(tappedAt(-500, race, 'a')).late).toBe(false);
});

it('flags overruling a decided game after time, but not splitting an undecided one', () => {
  expect(tally(tappedAt(-5, tappedAt(20, started('stop'), ...fourTricks), 'b')).late).toBe(true);
  expect(tally(tappedAt(-5, started('split'), 'out-of-time')).late).toBe(false);
});

it('gives a game that was dealt at 0:00 its three minutes, and a submitted match no advice', () => {
  const sheet = tappedAt(0, started('grace'), 'a');
  expect(timeOutAdvice(tally(sheet), sheet.format, -30)).toEqual({ kind: 'play-on', secondsLeft: 150 });
  expect(timeOutAdvice(tally(tappedAt(0, sheet, SUBMIT)), sheet.format, -30)).toBeUndefined();
});
