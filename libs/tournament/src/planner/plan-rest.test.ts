import fc from 'fast-check';
import { at, HOURS, ownLine, printed, swiss } from '../testing/timetables';
import { checkTimetable } from './check-timetable';
import { layOut } from './lay-out';
import { needsOf } from './needs';
import { planRest } from './plan-rest';
import { endOf } from './timetable';

const ROOM = { ...HOURS, matchesAtOnce: 12, endsAt: at('14:00') };
const { slots: timetable } = layOut([swiss(24, 8)], ROOM);
const progress = (starts: (number | undefined)[], playing: boolean) => [
  {
    divisionId: undefined,
    playing,
    freeAt: 0,
    begun: starts.map((start, index) => ({ round: index + 1, wave: 1, at: start })),
  },
];

it('keeps the rounds that have begun, and drops as few others as end the day in time', () => {
  const input = {
    ...ROOM,
    timetable,
    startsAt: at('10:00'),
    progress: progress([at('09:05'), at('09:35')], true),
  };
  const [fewer, asSet] = planRest([swiss(26, 8, [1, 1])], input);
  expect([asSet.shape, asSet.endsAt]).toEqual(['as-set', at('16:20')]);
  expect(fewer.divisions[0].stages[0].plan).toEqual({ kind: 'swiss', plannedRounds: 5 });
  expect(printed(fewer.slots)).toEqual([
    '09:05 Round 1',
    '09:35 Round 2',
    '10:00 Round 3, wave 1',
    '10:25 Round 3, wave 2',
    '10:50 Break',
    '11:00 Round 4, wave 1',
    '11:25 Round 4, wave 2',
    '11:50 Lunch',
    '12:30 Round 5, wave 1',
    '12:55 Round 5, wave 2',
    '13:20 Awards ceremony',
  ]);
});

it('does not suggest dropping rounds where even that would end late', () => {
  const plans = planRest([swiss(24, 8)], { ...ROOM, endsAt: at('09:30') });
  expect(plans.map(({ shape }) => shape)).toEqual(['as-set', 'fewer-rounds']);
});

it('has no second lunch when the day is planned again during the first', () => {
  const input = {
    ...ROOM,
    timetable,
    startsAt: at('12:55'),
    progress: progress(Array(7).fill(undefined), false),
  };
  const [{ slots }] = planRest([swiss(24, 8, Array(7).fill(1))], input);
  expect(printed(slots).slice(-4)).toEqual([
    '11:40 Round 7',
    '12:15 Lunch',
    '12:55 Round 8',
    '13:20 Awards ceremony',
  ]);
});

it("plans around the organizer's own lines, but not one that runs alongside the rounds", () => {
  const own = [ownLine('Book fair', '09:00', 240), ownLine('Photo', '09:30', 15)];
  const before = [...timetable.slice(0, 1), ...own];
  const [{ slots }] = planRest([swiss(24, 2)], { ...ROOM, timetable: before });
  expect(printed(slots)).toEqual([
    '09:00 Round 1',
    '09:00 Book fair',
    '09:30 Photo',
    '09:45 Round 2',
    '10:10 Awards ceremony',
  ]);
});

it('always gives a timetable that fits the event, in order and with no overlap', () => {
  const played = fc.array(fc.option(fc.integer({ min: 0, max: 300 }), { nil: undefined }), { maxLength: 8 });
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 60 }),
      played,
      fc.nat(400),
      fc.boolean(),
      (teams, starts, now, playing) => {
        const after = (minutes?: number) => minutes && at('08:00') + minutes * 60_000;
        const input = {
          ...ROOM,
          timetable,
          startsAt: after(now + 1),
          progress: progress(
            starts.map((start) => after(start) || undefined),
            playing,
          ),
        };
        for (const { slots, divisions } of planRest(
          [
            swiss(
              teams,
              8,
              starts.map(() => 1),
            ),
          ],
          input,
        )) {
          expect(checkTimetable(slots, needsOf(divisions, 12))).toEqual([]);
          expect(slots.filter((slot, index) => slot.at < endOf(slots.slice(0, index)))).toEqual([]);
          const rounds = slots.flatMap(({ round }) => round ?? []);
          expect(rounds).toEqual(rounds.toSorted());
        }
      },
    ),
    { seed: 3 },
  );
});
