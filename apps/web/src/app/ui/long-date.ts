import { dated, type Message } from '@plunge/i18n';

/** A date such as `2027-03-13` in words. It is the same day in every time zone. */
export function longDate(date: string, dateStyle: 'long' | 'full' = 'full'): Message {
  return dated(Date.parse(date), { dateStyle, timeZone: 'UTC' });
}
