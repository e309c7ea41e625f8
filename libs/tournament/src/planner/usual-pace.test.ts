import { at, HOURS, ownLine } from '../testing/timetables';
import { longestThatFits, type DayInput } from './plan-day';
import { MINUTE_MS } from './timetable';
import { usualPace, type Pace } from './usual-pace';

function proposed(minutes: number, more: Partial<DayInput> = {}, chosen: Partial<Pace> = {}) {
  const day = {
    ...{ ...HOURS, matchesAtOnce: Infinity, mostRounds: 8 },
    divisions: [{ id: 'open', teams: 12, matchMinutes: 18 }],
    endsAt: (more.startsAt ?? HOURS.startsAt) + minutes * MINUTE_MS,
    ...more,
  };
  const pace = usualPace(day, chosen);
  return { rounds: longestThatFits('table', { ...day, ...pace })?.waves.length ?? 0, ...pace };
}

it.each([
  [20, 0, 3, 0],
  [21, 1, 3, 0],
  [30, 1, 7, 5],
  [42, 2, 3, 0],
  [45, 2, 4, 0],
  [50, 2, 7, 0],
  [60, 2, 7, 10],
  [70, 3, 5, 0],
  [90, 3, 7, 15],
  [110, 4, 7, 10],
  [120, 4, 7, 20],
  [140, 4, 7, 20],
])(
  'fills %i minutes with %i rounds, %i minutes apart, and a ceremony of %i',
  (minutes, rounds, changeover, ceremonyMinutes) => {
    expect(proposed(minutes)).toEqual({ rounds, changeover, ceremonyMinutes });
  },
);

it('keeps what the organizer chose, and fits the rest around it', () => {
  expect(proposed(45, {}, { ceremonyMinutes: 20 })).toEqual({
    rounds: 1,
    changeover: 7,
    ceremonyMinutes: 20,
  });
  expect(proposed(45, {}, { changeover: 7 })).toEqual({ rounds: 1, changeover: 7, ceremonyMinutes: 5 });
  expect(proposed(50, {}, { ceremonyMinutes: 5 })).toEqual({ rounds: 2, changeover: 4, ceremonyMinutes: 5 });
});

it('hurries nobody for a round that would not be played', () => {
  expect(proposed(45, { mostRounds: 1 })).toEqual({ rounds: 1, changeover: 7, ceremonyMinutes: 5 });
  expect(proposed(70, { matchesAtOnce: 3 })).toEqual({ rounds: 1, changeover: 7, ceremonyMinutes: 5 });
});

it("goes around the organizer's own lines, and takes no lunch out of a short day", () => {
  const timetable = [ownLine('Welcome', '09:00', 15)];
  expect(proposed(60, { timetable })).toEqual({ rounds: 2, changeover: 4, ceremonyMinutes: 0 });
  expect(proposed(90, { startsAt: at('11:00') })).toEqual(proposed(90));
});

it.each([10, 18, 30])(
  'never gives fewer rounds of %i minutes for more time, or than the full pace',
  (matchMinutes) => {
    const divisions = [{ id: 'open', teams: 12, matchMinutes }];
    let before = 0;
    for (let minutes = 5; minutes <= 180; minutes += 2) {
      const { rounds } = proposed(minutes, { divisions });
      const full = proposed(minutes, { divisions }, { changeover: 7, ceremonyMinutes: 20 });
      expect(rounds).toBeGreaterThanOrEqual(Math.max(before, full.rounds));
      before = rounds;
    }
  },
);
