// Not translated: it recognizes the English that earlier releases stored with no message beside it.
import { conductAwards, placeAwards } from '@plunge/event';
import { realSources } from '../../sources';

const TITLES = new Set(
  [...placeAwards(realSources(), '', Infinity), ...conductAwards(realSources())].map(({ title }) => title),
);
const TIMETABLE = /^(Round \d+(, wave \d+)?|Lunch|Break|Awards ceremony)$/;
const REASONS = new Set([
  'Undone',
  'One team is excused.',
  'The other team is not here either.',
  'Imported from a results file.',
  'Taken from a sheet for a match that the desk no longer had.',
]);

/** Whether the console wrote this itself, in a place where a person can also type. */
export function isConsoleWording(text: string): boolean {
  return TITLES.has(text) || TIMETABLE.test(text) || REASONS.has(text);
}
