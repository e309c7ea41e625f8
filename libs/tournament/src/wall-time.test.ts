import { timeOfDay } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import fc from 'fast-check';
import { instantOf, nextDateWith, wallTime } from './wall-time';

it('shows 00:30 UTC on March 14 as the evening of March 13 in Chicago', () => {
  const at = Date.parse('2027-03-14T00:30Z');
  expect(wallTime(at, 'America/Chicago')).toEqual({ date: '2027-03-13', time: '18:30' });
  expect(english(timeOfDay(at, 'America/Chicago'))).toMatch(/^6:30\sPM$/);
});

it.each([
  ['the evening before the clocks go forward', 'America/Chicago', '2027-03-13 18:30', '2027-03-14T00:30Z'],
  ['the morning after', 'America/Chicago', '2027-03-14 09:00', '2027-03-14T14:00Z'],
  ['a time that is skipped, an hour on', 'America/Chicago', '2027-03-14 02:30', '2027-03-14T08:30Z'],
  ['a time that comes twice, as the first', 'America/Chicago', '2027-11-07 01:30', '2027-11-07T06:30Z'],
  ['the same, east of Greenwich', 'Europe/Berlin', '2027-10-31 02:30', '2027-10-31T00:30Z'],
  ['the morning after the clocks go back', 'America/Chicago', '2027-11-07 09:00', '2027-11-07T15:00Z'],
  ['midnight, three quarters of an hour off', 'Asia/Kathmandu', '2027-01-01 00:00', '2026-12-31T18:15Z'],
  ['a change of half an hour', 'Australia/Lord_Howe', '2027-10-03 09:00', '2027-10-02T22:00Z'],
])('reads %s', (_rule, zone, wall, instant) => {
  const [date, time] = wall.split(' ');
  expect(instantOf({ date, time }, zone)).toBe(Date.parse(instant));
});

it.each([
  ['', '09:00'],
  ['2027-03-13', ''],
  ['0002-03-13', '09:00'],
])('makes nothing of "%s" and "%s"', (date, time) => {
  expect(instantOf({ date, time }, 'UTC')).toBeUndefined();
});

it('reads back every time that it shows', () => {
  const zones = fc.constantFrom('America/Chicago', 'Europe/London', 'Pacific/Kiritimati', 'America/Santiago');
  fc.assert(
    fc.property(zones, fc.integer({ min: 0, max: 366 * 24 * 60 }), (zone, minute) => {
      const wall = wallTime(Date.UTC(2027, 0, 1, 0, minute), zone);
      expect(wallTime(instantOf(wall, zone), zone)).toEqual(wall);
    }),
    { seed: 13, numRuns: 150 },
  );
});

it.each([
  ['in the morning', '2027-03-13T14:00Z', '2027-03-13'],
  ['in the evening', '2027-03-14T01:00Z', '2027-03-14'],
  ['just before the midnight of a short day', '2027-03-14T05:30Z', '2027-03-14'],
  ["on New Year's Eve", '2027-12-31T20:00Z', '2028-01-01'],
])('the next 2 PM in Chicago, %s', (_when, now, date) => {
  expect(nextDateWith('14:00', Date.parse(now), 'America/Chicago')).toBe(date);
});
