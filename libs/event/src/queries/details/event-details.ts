import type { EventDetails } from '@plunge/contracts';
import { wallTime } from '@plunge/tournament/wall-time';
import type { Event } from '../../model/row-types';

export function timetableZone({ planning, timeZone }: Event): string {
  return planning?.timeZone ?? timeZone;
}

/** The day of the timetable's first round, or else of its first line. */
export function plannedDate(event: Event): string | null {
  const first = event.timetable.find(({ round }) => round !== null) ?? event.timetable[0];
  return first ? wallTime(first.at, timetableZone(event)).date : null;
}

export function dateOf(event: Event): string | null {
  return event.date ?? plannedDate(event);
}

export function detailsOf(event: Event): EventDetails {
  const { place = null, contact = null, description = null, logoId = null } = event;
  return { date: dateOf(event), place, contact, description, logoId };
}
