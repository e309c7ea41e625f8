import fc from 'fast-check';
import { addTime, newClock, pauseClock, startClock } from './clock';
import { forecast, type ForecastInput } from './forecast';

const MINUTE = 60_000;
const READY = newClock(18 * MINUTE);
const startedAt = (minute: number) => startClock(READY, minute * MINUTE);
const ROUND = { thisRound: false, called: false, breakBefore: 0 };

function minutes(now: number, more: Partial<ForecastInput>) {
  const usual = { length: 18 * MINUTE, earlier: [], playing: [startedAt(0)], ahead: [] };
  const { roundEnds, dayEnds } = forecast({ ...usual, now: now * MINUTE, ...more });
  return [roundEnds && roundEnds / MINUTE, dayEnds / MINUTE];
}

it.each<[string, number, Partial<ForecastInput>, (number | undefined)[]]>([
  [
    'a round ends two minutes after its clock, and each later one takes 25',
    5,
    { ahead: [ROUND, ROUND] },
    [20, 70],
  ],
  [
    'the table with extra time ends it',
    5,
    { playing: [startedAt(0), addTime(startedAt(0), 4 * MINUTE)] },
    [24, 24],
  ],
  ['a pause puts it off', 15, { playing: [pauseClock(startedAt(0), 5 * MINUTE)] }, [30, 30]],
  ['a round that is overdue is never said to have ended', 40, {}, [41, 41]],
  ['between rounds there is only the day', 30, { playing: [], ahead: [ROUND] }, [undefined, 55]],
  ['no round starts before its time', 5, { ahead: [{ ...ROUND, notBefore: 60 * MINUTE }] }, [20, 80]],
  [
    "the room's own pace counts, and its lunch does not",
    0,
    { earlier: [-120, -90, 0].map(startedAt), ahead: [ROUND] },
    [20, 50],
  ],
  [
    'a break between waves puts off the round',
    5,
    { ahead: [{ ...ROUND, thisRound: true, breakBefore: 40 * MINUTE }] },
    [85, 85],
  ],
  [
    'only what is left of a break counts',
    30,
    { earlier: [startedAt(0)], playing: [], ahead: [{ ...ROUND, breakBefore: 40 * MINUTE }] },
    [undefined, 85],
  ],
  [
    'a turn that has been called starts in a minute',
    30,
    { playing: [], ahead: [{ ...ROUND, thisRound: true, called: true }] },
    [51, 51],
  ],
])('%s', (_rule, now, input, expected) => {
  expect(minutes(now, input)).toEqual(expected);
});

it('always leaves each later round its full length, whatever the pace so far', () => {
  const starts = fc.array(fc.integer({ min: -300, max: 0 }), { maxLength: 8 });
  fc.assert(
    fc.property(starts, fc.nat(60), fc.nat(8), (earlier, now, count) => {
      const [roundEnds = NaN, dayEnds = NaN] = minutes(now, {
        earlier: earlier.map(startedAt),
        ahead: Array(count).fill(ROUND),
      });
      expect(roundEnds).toBeGreaterThan(now);
      expect(dayEnds - roundEnds).toBeGreaterThanOrEqual(18 * count);
    }),
    { seed: 1 },
  );
});
