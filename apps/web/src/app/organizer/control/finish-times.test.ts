import type { DeskDivision, Slot } from '@plunge/contracts';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { finishTimes } from './finish-times';
import { match, MINUTE, round, SUBMITTED } from './testing/floor';

const division = (plannedRounds: number, format = DEFAULT_FORMAT) =>
  ({ format, stages: [{ firstRound: 1, plannedRounds, rounds: [round()] }] }) as DeskDivision;
const slot = (minute: number, minutes: number, number: number | null): Slot => ({
  ...{ kind: number ? 'round' : 'break', title: 'Slot', wave: null },
  ...{ at: minute * MINUTE, minutes, round: number },
});

it('keeps the lunch break when the day runs behind its timetable', () => {
  const timetable = [slot(-40, 25, 1), slot(-15, 30, null), slot(15, 25, 2)];
  expect(finishTimes([division(2)], [match(1)], timetable, 0)).toEqual({
    roundEnds: 20 * MINUTE,
    dayEnds: 75 * MINUTE,
  });
});

it('expects later rounds to need as many waves as this one', () => {
  expect(finishTimes([division(2)], [match(1), match(2, { wave: 2 })], [], 0)).toEqual({
    roundEnds: 45 * MINUTE,
    dayEnds: 95 * MINUTE,
  });
});

it('has nothing to say once all is played, or of races', () => {
  expect(finishTimes([division(1)], [match(1, { result: SUBMITTED })], [], 0)).toBeUndefined();
  const race = division(2, { ...DEFAULT_FORMAT, ending: { kind: 'race', target: 50 } });
  expect(finishTimes([race], [match(1)], [], 0)).toBeUndefined();
});
