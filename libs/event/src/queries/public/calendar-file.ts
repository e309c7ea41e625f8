// Not translated: it writes iCalendar (RFC 5545), and the only words in it are the organizer's.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Slot } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { endOf } from '@plunge/tournament';
import { daysAfter, wallTime } from '@plunge/tournament/wall-time';
import { digest } from '../../model/digest';
import { Refusal } from '../../model/refusal';
import type { PublicFacts } from './public-facts';

const LINE_BYTES = 75;

function escaped(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replaceAll('\n', '\\n');
}

function folded(line: string): string {
  let [text, used] = ['', 0];
  for (const letter of line) {
    const { length } = utf8ToBytes(letter);
    if (used + length > LINE_BYTES) [text, used] = [`${text}\r\n `, 1];
    text += letter;
    used += length;
  }
  return `${text}\r\n`;
}

/** In UTC, which every calendar shows in its reader's own zone, and which needs no table of clock changes. */
function instant(at: number): string {
  return new Date(at).toISOString().replace(/[-:]|\.\d+/g, '');
}

function allDay(date: string): string[] {
  return [`DTSTART;VALUE=DATE:${date}`, `DTEND;VALUE=DATE:${daysAfter(date, 1)}`].map((line) =>
    line.replaceAll('-', ''),
  );
}

/** The start and end of each day of the timetable. A day whose start is not known takes the whole day. */
function spans({ timetable, timeZone, outdatedFrom }: PublicFacts['event'], date: string): string[][] {
  const days = new Map<string, Slot[]>();
  for (const slot of timetable) {
    const day = wallTime(slot.at, timeZone).date;
    days.set(day, [...(days.get(day) ?? []), slot]);
  }
  if (!days.has(date)) return [allDay(date)];
  return [...days].map(([day, slots]) => {
    const start = Math.min(...slots.map(({ at }) => at));
    return start < (outdatedFrom ?? Infinity)
      ? [`DTSTART:${instant(start)}`, `DTEND:${instant(endOf(slots))}`]
      : allDay(day);
  });
}

/** It has no link to the event, since calendars are shared and an unlisted event's link is a secret. */
export function calendarFile({ event }: PublicFacts, now: number): string {
  const { date, place, contact, description } = event.details;
  if (!date) throw new Refusal('not-found', msg('details.fault.noDate'));
  const notes = [description, contact].filter((text) => text !== null).join('\n\n');
  const entries = spans(event, date).flatMap((span, index) => [
    'BEGIN:VEVENT',
    // It stays the same when the date moves, so that a calendar can replace the entry.
    `UID:${digest(`calendar ${event.seed} ${index}`)}@plunge-console`,
    `DTSTAMP:${instant(now)}`,
    ...span,
    `SUMMARY:${escaped(event.name)}`,
    ...(place ? [`LOCATION:${escaped(place)}`] : []),
    ...(notes ? [`DESCRIPTION:${escaped(notes)}`] : []),
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Plunge Console//EN', ...entries, 'END:VCALENDAR']
    .map(folded)
    .join('');
}
