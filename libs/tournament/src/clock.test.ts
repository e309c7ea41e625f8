import fc from 'fast-check';
import {
  addTime,
  clockPhase,
  giveMissedTimeBack,
  holdClock,
  missTime,
  newClock,
  pauseClock,
  resumeClock,
  shiftClock,
  startClock,
  timeLeft,
} from './clock';

const MINUTE = 60_000;
const ready = newClock(18 * MINUTE);
const started = startClock(ready, 0);
const paused = pauseClock(started, 5 * MINUTE);

it.each([
  ['waits until it is started', ready, 30, 18, 'ready'],
  ['counts down', started, 5, 13, 'running'],
  ['stands still while paused', paused, 30, 13, 'paused'],
  ['carries on after a pause', startClock(paused, 7 * MINUTE), 12, 8, 'running'],
  ['is over at 0:00', started, 18, 0, 'over'],
  ['goes negative after 0:00', started, 19, -1, 'over'],
  ['stays over when paused after 0:00', pauseClock(started, 19 * MINUTE), 30, -1, 'over'],
  ['runs again when time is added', addTime(started, 3 * MINUTE), 19, 2, 'running'],
  ['ignores a second start', startClock(started, 4 * MINUTE), 5, 13, 'running'],
  ['is not started by a resume', resumeClock(ready, 0), 5, 18, 'ready'],
  ['runs again from a start that lies in the future', resumeClock(started, -MINUTE * 60), -59, 17, 'running'],
  ['ignores a second pause', pauseClock(paused, 9 * MINUTE), 30, 13, 'paused'],
  [
    'back-dates a pause no further than the last start',
    pauseClock(startClock(paused, 7 * MINUTE), 0),
    30,
    13,
    'paused',
  ],
  ['never gains time on a screen whose clock is behind', started, -1, 18, 'running'],
  ['cannot be made shorter than nothing', addTime(ready, -30 * MINUTE), 0, 0, 'ready'],
])('the clock %s', (_rule, clock, minute, left, phase) => {
  expect(timeLeft(clock, minute * MINUTE)).toBe(left * MINUTE);
  expect(clockPhase(clock, minute * MINUTE)).toBe(phase);
});

it('gives the minutes of a sleep back once, whether that or a back-dated pause comes first', () => {
  const slept = missTime(startClock(newClock(18), 0), 5, 15);
  expect(timeLeft(slept, 16)).toBe(2);
  expect(timeLeft(giveMissedTimeBack(holdClock(slept, 16, 11), 16), 16)).toBe(13);
  expect(timeLeft(holdClock(giveMissedTimeBack(slept, 16), 16, 11), 16)).toBe(12);
});

const moment = fc.integer({ min: 1, max: 30 * MINUTE });

it('dates a pause back to the same time, whether or not the clock was paused meanwhile', () => {
  fc.assert(
    fc.property(moment, moment, moment, (pausedAt, wait, earlier) => {
      const [now, ago] = [pausedAt + wait, wait + earlier];
      expect(holdClock(pauseClock(started, pausedAt), now, ago)).toEqual(holdClock(started, now, ago));
    }),
    { seed: 1 },
  );
});

it("keeps its time through any change of the computer's clock", () => {
  fc.assert(
    fc.property(fc.constantFrom(ready, started, paused), moment, moment, moment, (clock, wait, back, ago) => {
      const now = 5 * MINUTE + wait;
      const shifted = shiftClock(clock, -back);
      expect(timeLeft(shifted, now - back)).toBe(timeLeft(clock, now));
      expect(holdClock(shifted, now - back, ago).spent).toBe(holdClock(clock, now, ago).spent);
    }),
    { seed: 1 },
  );
});
