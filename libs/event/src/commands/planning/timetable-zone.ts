import type { Transaction } from '../../model/transaction';

/** Call it before the event's time zone changes. A schedule from an earlier release does not say which it was made for. */
export async function rememberTimetableZone(transaction: Transaction): Promise<void> {
  const { timetable, planning, timeZone } = (await transaction.facts()).event;
  if (timetable.length > 0 && !planning) await transaction.updateEvent({ planning: { timeZone } });
}
