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
