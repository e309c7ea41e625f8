import { at, HOURS, ownLine, swiss } from '../testing/timetables';
import { checkTimetable } from './check-timetable';
import { layOut } from './lay-out';
import { needsOf, type DivisionOutlook } from './needs';

const { slots } = layOut([swiss(24, 4)], { ...HOURS, matchesAtOnce: 12 });

it.each<[string, DivisionOutlook[], object[]]>([
  ['nothing has changed', [swiss(24, 4)], []],
  ['a team that is added takes the bye', [swiss(25, 4)], []],
  ['two are added', [swiss(26, 4)], [{ kind: 'waves', round: 1, needed: 2, planned: 1, from: at('09:25') }]],
  ['two are added in round 2', [swiss(26, 4, [1, 1])], [{ kind: 'waves', round: 3, from: at('10:15') }]],
  [
    'the last round gains a wave',
    [swiss(26, 4, [1, 1, 1, 2])],
    [{ kind: 'waves', round: 4, from: at('10:40') }],
  ],
  ['a round that is over had a wave more', [swiss(24, 4, [2, 1])], []],
  ['a round is added', [swiss(24, 5)], [{ kind: 'rounds', needed: 5, planned: 4, from: at('10:40') }]],
  ['a round is dropped', [swiss(24, 3)], [{ kind: 'rounds', needed: 3, planned: 4, from: at('10:15') }]],
  [
    'matches are shorter',
    [swiss(24, 4, [], { matchMinutes: 12 })],
    [{ kind: 'length', needed: 12, planned: 18, fits: true }],
  ],
  [
    'matches are longer from round 2',
    [swiss(24, 4, [1], { matchMinutes: 30 })],
    [{ kind: 'length', fits: false, from: at('09:50') }],
  ],
  [
    'a division gets its own clock',
    [swiss(12, 4), swiss(12, 4, [], { id: 'senior', ownClock: true })],
    [{ kind: 'no-lines', divisionId: 'senior' }],
  ],
])('checks a plan for 24 teams at 12 tables when %s', (_change, divisions, misfits) => {
  expect(checkTimetable(slots, needsOf(divisions, 12))).toMatchObject(misfits);
});

it.each([
  [30, [{ kind: 'length', needed: 30, planned: 18, fits: false, from: at('10:40') }]],
  [20, []],
])('checks the lines after a round that was published with %i minutes', (matchMinutes, misfits) => {
  const division = swiss(24, 4, [], { matchMinutes });
  const stages = [{ ...division.stages[0], published: Array(4).fill({ waves: 1, matchMinutes }) }];
  expect(checkTimetable(slots, needsOf([{ ...division, stages }], 12))).toMatchObject(misfits);
});

it('finds the lines of a clock that is no longer run', () => {
  const divisions = (ownClock: boolean) => [swiss(4, 2), swiss(4, 2, [], { id: 'senior', ownClock })];
  const planned = layOut(divisions(true), { ...HOURS, matchesAtOnce: 4 });
  expect(checkTimetable(planned.slots, needsOf(divisions(false), 4))).toMatchObject([
    { kind: 'no-clock', divisionId: 'senior' },
  ]);
});

it('finds nothing wrong with a timetable that names no round', () => {
  expect(checkTimetable([ownLine('Doors open', '08:30', 30)], needsOf([swiss(24, 4)], 12))).toEqual([]);
});

it('needs the same rounds whether or not a second final is due, so that it gives no result away', () => {
  const bracket = (rounds: number) => ({
    ...swiss(4, 0),
    stages: [
      {
        ...{
          plan: { kind: 'double-elimination', secondFinal: true } as const,
          teams: 4,
          rounds,
          closed: false,
        },
        published: Array(4).fill({ waves: 1, matchMinutes: 18 }),
      },
    ],
  });
  expect(needsOf([bracket(4)], 2)).toEqual(needsOf([bracket(5)], 2));
});
