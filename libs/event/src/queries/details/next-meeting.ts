// What the meeting after this one is called, and when it is.
import { LIMITS } from '@plunge/contracts';
import { daysAfter, wallTime } from '@plunge/tournament/wall-time';
import type { Facts } from '../../model/facts';
import type { Event } from '../../model/row-types';
import { dateOf } from './event-details';

const DAY_MS = 24 * 60 * 60_000;
const WEEK = 7;
/** Any other number, as in "Grade 5" or "Room 12", is not a count of meetings. */
const COUNTER = /(#|\b(?:week|meeting|session|semana|reuni[oó]n|sesi[oó]n) )(\d{1,3})\b/iu;

function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** An event with no date was held on the day of its first round. */
export function heldOn({ event, rounds }: Facts): string {
  const published = rounds.all.flatMap(({ publishedAt }) => publishedAt ?? []);
  const at = published.length > 0 ? Math.min(...published) : event.createdAt;
  return dateOf(event) ?? wallTime(at, event.timeZone).date;
}

/** The same gap as the last one, or a week, as many times as it takes to reach today. */
export function nextMeetingDate(facts: Facts, now: number): string {
  const { meeting, timeZone } = facts.event;
  const last = heldOn(facts);
  const lastGap = meeting ? daysBetween(meeting.lastDate, last) : 0;
  const gap = lastGap > 0 ? lastGap : WEEK;
  return daysAfter(last, gap * Math.max(1, Math.ceil(daysBetween(last, wallTime(now, timeZone).date) / gap)));
}

export function nextMeetingName({ name, meeting }: Pick<Event, 'name' | 'meeting'>): string {
  const counted = name.replace(COUNTER, (_, word: string, count: string) => word + (Number(count) + 1));
  if (counted !== name && [...counted].length <= LIMITS.nameLength) return counted;
  const ending = ` #${(meeting?.earlierIds.length ?? 0) + 2}`;
  return (
    [...meetingsName(name)]
      .slice(0, LIMITS.nameLength - ending.length)
      .join('')
      .trim() + ending
  );
}

/** What all the meetings are called together: a meeting's name without its count. */
export function meetingsName(name: string): string {
  const parts = name.split(new RegExp(`[\\s,:·–-]*${COUNTER.source}[\\s,:·–-]*`, COUNTER.flags));
  return parts.length > 1 ? `${parts[0]} ${parts.at(-1)}`.trim() || name : name;
}
