import { DEFAULT_FORMAT } from '@plunge/rules';
import { newClock } from '@plunge/tournament';
import type { ClockDay } from './clock-days';
import { dayWith, line } from './testing/days';
import { finishTimes } from './finish-times';
import { match, MINUTE, round, SUBMITTED } from '../state/testing/floor';

function minutes(day: ClockDay, outdatedFrom: number | null = null) {
  const times = finishTimes(day, outdatedFrom, 0);
  return times && [times.roundEnds / MINUTE, times.dayEnds / MINUTE];
}

it('keeps the lunch break when the day runs behind its timetable', () => {
  const timetable = [line(-40, 25, '1'), line(-15, 30, 'Lunch'), line(15, 25, '2')];
  expect(minutes(dayWith([1, 1], [round()], [match(1)], timetable))).toEqual([20, 75]);
});

it('counts a lunch that falls between the waves of this round', () => {
  const timetable = [line(0, 25, '1.1'), line(25, 40, 'Lunch'), line(65, 25, '1.2')];
  expect(minutes(dayWith([2], [round()], [match(1), match(2, { wave: 2 })], timetable))).toEqual([85, 85]);
});

it('counts a lunch between the waves of a later round, when the day runs behind', () => {
  const timetable = [line(-60, 25, '1'), line(-35, 25, '2.1'), line(-10, 40, 'Lunch'), line(30, 25, '2.2')];
  expect(minutes(dayWith([1, 2], [round()], [match(1)], timetable))).toEqual([20, 110]);
});

it('goes by the waves that later rounds need, and not by those of the timetable', () => {
  const timetable = [line(0, 25, '1'), line(25, 25, '2'), line(50, 25, '3')];
  expect(minutes(dayWith([1, 2, 2], [round()], [match(1)], timetable), 50 * MINUTE)).toEqual([20, 120]);
});

it('waits for the time of a round that is published long before it, but not on a day that runs early', () => {
  const timetable = [line(600, 25, '1'), line(625, 25, '2')];
  const ready = round({ clock: newClock(18 * MINUTE) });
  expect(minutes(dayWith([1, 1], [ready], [match(1)], timetable))).toEqual([620, 645]);
  expect(minutes(dayWith([1, 1], [round()], [match(1)], timetable))).toEqual([20, 45]);
});

it('has nothing to say before the day, once all is played, or of races', () => {
  const race = { ...DEFAULT_FORMAT, ending: { kind: 'race', target: 50 } } as const;
  expect(minutes(dayWith([1], [], []))).toBeUndefined();
  expect(minutes(dayWith([1], [round()], [match(1, { result: SUBMITTED })]))).toBeUndefined();
  expect(minutes(dayWith([1, 1], [round()], [match(1)], [], race))).toBeUndefined();
});
