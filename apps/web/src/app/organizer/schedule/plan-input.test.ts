import type { Message } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { firstForm, planInput, type Situation } from './plan-input';
import { line } from './testing/days';

const NINE_IN_CHICAGO = Date.parse('2027-03-13T15:00Z');
const DIVISION = { id: 'open', teams: 8, matchMinutes: 18, stages: [] };
const situation = (timeZone: string, more = {}) =>
  ({
    timeZone,
    progress: [],
    planning: {
      timeZone: 'America/Chicago',
      settings: { ends: '15:30', changeover: 5 },
      divisions: [DIVISION],
      ...more,
    },
    timetable: [
      { ...line(0, 30, 'Check-in'), kind: 'other', at: NINE_IN_CHICAGO - 1_800_000 },
      { ...line(0, 25, '1'), at: NINE_IN_CHICAGO },
    ],
  }) as Situation;

it('opens with what was typed last time', () => {
  expect(firstForm(situation('America/Chicago'), null, 0)).toMatchObject({
    date: '2027-03-13',
    starts: '09:00',
    ends: '15:30',
    changeover: 5,
  });
});

it('plans the same hours in a new time zone', () => {
  const moved = situation('America/New_York');
  expect(planInput(firstForm(moved, null, 0), moved)).toMatchObject({
    startsAt: Date.parse('2027-03-13T14:00Z'),
    timetable: [{ at: Date.parse('2027-03-13T13:30Z') }, {}],
  });
});

it('needs a table for each clock', () => {
  const two = situation('UTC', { divisions: [DIVISION, { ...DIVISION, id: 'senior', ownClock: true }] });
  expect(english(planInput(firstForm(two, 1, 0), two) as Message)).toMatch(
    /2 clocks, and each clock needs a table/,
  );
});

it('shortens the pace for a class period, and lets it grow again unless it was typed', () => {
  const planned = (settings: object, ends: string, progress: Situation['progress'] = []) => {
    const then = { ...situation('America/Chicago', { settings }), progress };
    return planInput({ ...firstForm(then, null, 0), ends }, then);
  };
  const period = { ends: '09:45', changeover: 4, ceremonyMinutes: 0 };
  const day = { ends: '14:00', changeover: 7, ceremonyMinutes: 20 };
  expect(planned(day, '09:45')).toMatchObject({ settings: period });
  expect(planned(period, '14:00')).toMatchObject({ settings: day });
  expect(planned({ ...day, ceremonyMinutes: 15 }, '09:45')).toMatchObject({ ceremonyMinutes: 15 });
  const underWay = [{ divisionId: undefined, begun: [], playing: false, freeAt: 0 }];
  expect(planned(day, '09:45', underWay)).toMatchObject({ changeover: 7, ceremonyMinutes: 20 });
});
