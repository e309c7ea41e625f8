// The event's date and its timetable's follow each other, in the same action.
import { inOrder } from '@plunge/tournament';
import { movedByDays } from '@plunge/tournament/wall-time';
import type { Event } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { dateOf, plannedDate, timetableZone } from '../../queries/details/event-details';

function hasRounds({ timetable }: Event): boolean {
  return timetable.some(({ round }) => round !== null);
}

/** Once a round is out, the timetable belongs to the day that is being played. */
export async function moveTimetableTo(transaction: Transaction, date: string): Promise<void> {
  const { event, rounds } = await transaction.facts();
  // Lines with no round among them keep their distance from the event's day.
  const planned = hasRounds(event) ? plannedDate(event) : dateOf(event);
  if (!planned || planned === date || rounds.all.some(({ publishedAt }) => publishedAt !== null)) return;
  const zone = timetableZone(event);
  const moved = event.timetable.map((slot) => ({ ...slot, at: movedByDays(slot.at, planned, date, zone) }));
  await transaction.updateEvent({ timetable: inOrder(moved) });
}

/** Call it after the timetable has changed. Only rounds move the date: a line may be for setting up on the night before. */
export async function followTimetable(transaction: Transaction, before: Event): Promise<void> {
  const event = await transaction.reader.event();
  const [was, date] = [before, event].map((each) => (hasRounds(each) ? plannedDate(each) : null));
  if (event.date && date && date !== was) await transaction.updateEvent({ date });
}
