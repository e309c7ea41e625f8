// Between an instant and what a clock on the wall shows in a time zone, whatever the zone of this device.
const DAY_MS = 24 * 60 * 60_000;

/** As date and time fields hold them: `2027-03-13` and `18:30`. */
export interface WallTime {
  date: string;
  time: string;
}

export function wallTime(at: number, timeZone: string): WallTime {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
  }).formatToParts(at);
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? '';
  return {
    date: `${part('year').padStart(4, '0')}-${part('month')}-${part('day')}`,
    time: `${part('hour')}:${part('minute')}`,
  };
}

function asIfUtc({ date, time }: WallTime): number {
  return Date.parse(`${date}T${time}Z`);
}

/**
 * Undefined while a field is empty or half typed. When the clocks change, a time that comes twice means the first,
 * and one that is skipped moves on by as much as they did.
 */
export function instantOf(wall: WallTime, timeZone: string): number | undefined {
  const shown = asIfUtc(wall);
  if (!(shown >= DAY_MS)) return undefined;
  const byOffsetAt = (at: number): number => shown - (asIfUtc(wallTime(at, timeZone)) - at);
  const [before, after] = [byOffsetAt(shown - DAY_MS), byOffsetAt(shown + DAY_MS)];
  return [before, after].find((at) => asIfUtc(wallTime(at, timeZone)) === shown) ?? before;
}

/** Today's date if the clock has yet to show that time, and otherwise tomorrow's. */
export function nextDateWith(time: string, now: number, timeZone: string): string {
  const wall = wallTime(now, timeZone);
  return wall.time < time ? wall.date : wallTime(asIfUtc(wall) + DAY_MS, 'UTC').date;
}
