import type { DeskMatch } from '@plunge/contracts';
import { holdClock, releaseClock } from '@plunge/tournament';
import { concernsOf } from './concerns';
import { heard, match, MINUTE, round, SUBMITTED } from '../../state/testing/floor';

function concerns(
  minute: number,
  matches: DeskMatch[],
  at = round(),
  ever = matches.map(({ tableId }) => `${tableId}`),
) {
  return concernsOf([at], matches, { ever }, minute * MINUTE).map(
    ({ kind, match }) => `${match.tableId} ${kind}`,
  );
}

it.each<[string, number, Partial<DeskMatch>, string[]]>([
  ['a table has three minutes to start', 2.9, {}, []],
  ['and is then named', 3, {}, ['1 not-started']],
  ['one game of silence is usual', 10, { progress: heard(4) }, []],
  ['seven minutes is not', 11, { progress: heard(4) }, ['1 quiet']],
  ['the last game may be finished after time', 21, { progress: heard(17) }, []],
  ['but not for ever', 22, { progress: heard(17) }, ['1 holding-up']],
  ['extra time is no delay', 22, { progress: heard(17), extraSeconds: 300 }, []],
  ['a late entry is shown', 25, { progress: heard(23, { late: true }), result: SUBMITTED }, ['1 late-entry']],
  [
    'until it is accepted',
    25,
    { progress: heard(23, { late: true }), result: SUBMITTED, lateAccepted: true },
    [],
  ],
  ['a wave that has not been called is not late', 25, { wave: 2 }, []],
])('%s', (_rule, minute, table, expected) => {
  expect(concerns(minute, [match(1, table)])).toEqual(expected);
});

it('names the last few tables as soon as time is up', () => {
  const done = Array.from({ length: 19 }, (_, index) => match(index + 2, { result: SUBMITTED }));
  expect(concerns(18, [match(1, { progress: heard(17) }), ...done])).toEqual(['1 holding-up']);
});

it('takes the silence of a fire alarm for nobody’s fault', () => {
  const held = holdClock(round().clock, 5 * MINUTE);
  const tables = [match(1, { progress: heard(4) })];
  expect(concerns(30, tables, round({ clock: held }))).toEqual([]);
  expect(concerns(31, tables, round({ clock: releaseClock(held, 30 * MINUTE) }))).toEqual([]);
});

it('says nothing of an event with no phones until there are sheets to collect', () => {
  const tables = [match(1), match(2)];
  expect(concerns(17, tables, round(), [])).toEqual([]);
  expect(concerns(40, tables, round(), [])).toEqual(['1 paper-due', '2 paper-due']);
});

it('points out a table with no phone where most have one', () => {
  expect(concerns(1, [match(1), match(2), match(3)], round(), ['1', '2'])).toEqual(['3 no-phone']);
});
