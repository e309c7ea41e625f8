// Converts between an instant and the date and time in a time zone. It uses offsets and not TZDate, whose reading of
// an hour near a clock change depends on the zone of the device.
import { tzOffset } from '@date-fns/tz';

const DAY_MS = 24 * 60 * 60_000;

/** As date and time fields hold them: `2027-03-13` and `18:30`. */
export interface WallTime {
  date: string;
  time: string;
}

function offsetMs(at: number, timeZone: string): number {
  return tzOffset(timeZone, new Date(at)) * 60_000;
}

export function wallTime(at: number, timeZone: string): WallTime {
  const text = new Date(at + offsetMs(at, timeZone)).toISOString();
  return { date: text.slice(0, 10), time: text.slice(11, 16) };
}

/**
 * Undefined while a field is empty or half typed. When the clocks change, a time that comes twice means the first,
 * and one that is skipped moves on by as much as they did.
 */
export function instantOf({ date, time }: WallTime, timeZone: string): number | undefined {
  const asUtc = Date.parse(`${date}T${time}Z`);
  if (!(asUtc >= DAY_MS)) return undefined;
  const before = offsetMs(asUtc - DAY_MS, timeZone);
  const after = offsetMs(asUtc + DAY_MS, timeZone);
  return asUtc - ([before, after].find((offset) => offsetMs(asUtc - offset, timeZone) === offset) ?? before);
}

export function daysAfter(date: string, days: number): string {
  return wallTime(Date.parse(date) + days * DAY_MS, 'UTC').date;
}

/** The same time on the wall, moved by as many days as lie between two dates. */
export function movedByDays(at: number, from: string, to: string, timeZone: string): number {
  const { date, time } = wallTime(at, timeZone);
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS;
  return instantOf({ date: daysAfter(date, days), time }, timeZone) ?? at;
}

/** Today's date if the clock has yet to show that time, and otherwise tomorrow's. */
export function nextDateWith(time: string, now: number, timeZone: string): string {
  const wall = wallTime(now, timeZone);
  return wall.time < time ? wall.date : daysAfter(wall.date, 1);
}
