import type { DeskMatch, DeskRound } from '@plunge/contracts';
import { newClock } from '@plunge/tournament';
import { heard, match, MINUTE, round, SUBMITTED } from '../state/testing/floor';
import { nextLine } from './clock-days';
import { dayWith, line } from './testing/days';

const TIMETABLE = [
  line(60, 25, '1.1'),
  line(85, 25, '1.2'),
  line(110, 25, '2.1'),
  line(135, 40, 'Lunch'),
  line(175, 25, '2.2'),
];
const clock = newClock(18 * MINUTE);
const WAVES = [match(1), match(2, { wave: 2 })];
const SECOND = [match(1, { result: SUBMITTED }), match(2, { wave: 2 })];

it.each<[string, Partial<DeskRound>, DeskMatch[], number, string]>([
  ['round 1 is published', { clock }, WAVES, 0, '1.1'],
  ['its clock runs', {}, WAVES, 0, '1.2'],
  ['it is scored with no clock', { clock }, [match(1, { progress: heard(0) }), WAVES[1]], 0, '1.2'],
  ['wave 2 is called', { wave: 2, clock }, SECOND, 0, '1.2'],
  ['wave 2 runs early', { wave: 2 }, SECOND, 0, '2.1'],
  ['round 2 is published early', { number: 2, clock }, WAVES, 0, '2.1'],
  ['the day runs late', {}, WAVES, 150, '1.2'],
  ['a wave runs on into lunch', { number: 2 }, WAVES, 150, 'Lunch'],
  ['lunch has begun', { number: 2 }, SECOND, 150, '2.2'],
])('when %s, knows what is next on the timetable', (_when, state, floor, now, expected) => {
  expect(nextLine(dayWith([2, 2], [round(state)], floor, TIMETABLE), now * MINUTE)?.title).toBe(expected);
});
