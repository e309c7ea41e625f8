import fc from 'fast-check';
import { sweep } from '../testing/sweep';
import { at, HOURS, ownLine, printed, swiss } from '../testing/timetables';
import { addLine, changeLine, lineInTheWay, removeLine } from './edit-timetable';
import { layOut } from './lay-out';
import { endOf, linesOf, type TimetableSlot } from './timetable';

const ROOM = { ...HOURS, matchesAtOnce: Infinity };
const { slots: day } = layOut([swiss(24, 8)], ROOM);
const { slots: twoClocks } = layOut([swiss(8, 2), swiss(8, 3, [], { id: 'senior', ownClock: true })], ROOM);
const line = (title: string, slots = day) => slots.find((slot) => slot.title === title);
const changed = (title: string, change: Partial<TimetableSlot>) =>
  changeLine(day, line(title), { ...line(title), ...change });

it('moves nothing for a line that is added before the day and then removed', () => {
  const added = addLine(day, ownLine('Check-in', '08:40', 20));
  expect(added.slice(1)).toEqual(day);
  expect(removeLine(added, added[0])).toEqual(day);
});

it.each([
  [
    '11:15',
    [
      '10:50 Round 5',
      '11:15 Lunch',
      '11:55 Round 6',
      '12:20 Round 7',
      '12:45 Round 8',
      '13:10 Awards ceremony',
    ],
  ],
  [
    '11:30',
    [
      '10:50 Round 5',
      '11:30 Lunch',
      '12:10 Round 6',
      '12:35 Round 7',
      '13:00 Round 8',
      '13:25 Awards ceremony',
    ],
  ],
  [
    '12:15',
    [
      '10:50 Round 5',
      '11:15 Round 6',
      '11:40 Round 7',
      '12:15 Lunch',
      '12:55 Round 8',
      '13:20 Awards ceremony',
    ],
  ],
  [
    '12:30',
    [
      '10:50 Round 5',
      '11:15 Round 6',
      '11:40 Round 7',
      '12:05 Round 8',
      '12:30 Lunch',
      '13:10 Awards ceremony',
    ],
  ],
])('moves lunch from 12:05 to %s, and the rounds go around it', (time, expected) => {
  expect(printed(changed('Lunch', { at: at(time) })).slice(5)).toEqual(expected);
});

it('moves the rest of the day with a round, a longer lunch or a break that is removed', () => {
  const end = (slots: TimetableSlot[]) => printed(slots).at(-1).slice(0, 5);
  expect([
    end(changed('Round 1', { at: at('08:30') })),
    end(changed('Lunch', { minutes: 60 })),
    end(removeLine(day, line('Break'))),
  ]).toEqual(['12:40', '13:30', '13:00']);
});

it('names the line that a round would be moved into', () => {
  expect(lineInTheWay(day, line('Round 3'), at('09:40'))).toBe(line('Round 2'));
  expect(lineInTheWay(day, line('Round 1'), at('08:00'))).toBeUndefined();
});

it("moves only the line's own clock, and the ceremony after whichever ends last", () => {
  expect(printed(addLine(twoClocks, ownLine('Photo', '09:25', 30)))).toEqual([
    '09:00 senior Round 1',
    '09:00 Round 1',
    '09:25 senior Round 2',
    '09:25 Photo',
    '09:50 senior Round 3',
    '09:55 Round 2',
    '10:20 Awards ceremony',
  ]);
});

describe.each([
  ['one clock', day],
  ['two clocks', twoClocks],
])('with %s, at any time and for any length', (_clocks, slots) => {
  const always = (check: (at: number, minutes: number) => void) =>
    fc.assert(
      fc.property(fc.nat(420), fc.integer({ min: 1, max: 90 }), (after, minutes) =>
        check(at('08:00') + after * 60_000, minutes),
      ),
      { seed: 4, numRuns: sweep(100, 300) },
    );
  const overlaps = (all: TimetableSlot[]) =>
    linesOf(all, undefined).filter((slot, index, own) => slot.at < endOf(own.slice(0, index)));

  it('a line that is added, moved and removed overlaps nothing, and leaves the day as it was', () => {
    always((at, minutes) => {
      const added = addLine(slots, { ...ownLine('Photo', '09:00', minutes), at });
      const photo = line('Photo', added);
      const moved = changeLine(added, photo, { ...photo, at: at + 35 * 60_000 });
      for (const edited of [added, moved]) {
        expect(overlaps(edited)).toEqual([]);
        expect(printed(removeLine(edited, line('Photo', edited))).sort()).toEqual(printed(slots).sort());
      }
    });
  });
});
