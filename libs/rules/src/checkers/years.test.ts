import { english } from '@plunge/i18n/catalogs';
import { checkYears, yearWarning } from '..';

it.each([
  [1776, 'before', 1620, 'other'],
  [1776, 'before', 1776, 'other'],
  [1776, 'before', 1787, 'leader'],
  [1776, 'after', 1776, 'other'],
  [1776, 'after', 1775, 'leader'],
  [1776, 'after', 1777, 'other'],
  [1910, { anchor: 1920 }, 1930, 'other'],
  [1919, { anchor: 1920 }, 1922, 'leader'],
] as const)('%i led with %j against %i goes to the %s', (led, call, played, taker) => {
  expect(checkYears(call, { year: led }, { year: played })).toBe(taker);
});

it.each([
  ['Law', 1900, 'Law', 'other'],
  ['Law', 1900, 'First', 'leader'],
  ['Law', 1920, 'Law', 'other'],
  ['Law', 1950, 'Law', 'leader'],
  ['None', 1900, 'None', 'other'],
  ['None', 1900, 'Law', 'leader'],
] as const)('"before, %s" on 1920 against %i with %s goes to the %s', (led, year, icon, taker) => {
  expect(checkYears('before', { year: 1920, icon: led }, { year, icon })).toBe(taker);
});

it.each([
  [1799, '1400s-1700s', undefined],
  [1800, '1400s-1700s', 'outside the time period'],
  [1800, '1800s', undefined],
  [1900, '1800s', 'outside the time period'],
  [2026, '1900-now', undefined],
  [19200, '1900-now', 'in the future'],
  [192, undefined, 'very early'],
  [1920, undefined, undefined],
] as const)('the warning for %i in period %s is: %s', (year, period, warning) => {
  const given = yearWarning(year, 2026, period);
  expect(given && english(given)).toEqual(warning && expect.stringContaining(warning));
});
