import type { Archiving, EventChange } from '@plunge/contracts';
import { isRehearsal } from '@plunge/tournament';
import { Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { rememberTimetableZone } from '../planning/timetable-zone';

export async function changeEvent(transaction: Transaction, change: EventChange): Promise<void> {
  if (change.listed && isRehearsal(transaction.eventId))
    throw new Refusal('conflict', 'A rehearsal is never on the public list.');
  const { listed } = (await transaction.facts()).event;
  if (Object.keys(change).some((field) => field !== 'cardsAddress' && field !== 'listed'))
    transaction.note("Changed the event's settings.");
  if (!listed && change.listed) transaction.note('Listed the event on the public page.');
  if (listed && change.listed === false)
    transaction.note('Unlisted the event, which gave it a new link.', { undoable: false });
  if (change.timeZone) await rememberTimetableZone(transaction);
  // Consent to show one network's password does not carry over to another network.
  await transaction.updateEvent('wifi' in change ? { ...change, wifiShown: false } : change);
}

export function setArchived(transaction: Transaction, { archived }: Archiving): Promise<void> {
  transaction.note(archived ? 'Archived the event.' : 'Brought the event back from the archive.');
  return transaction.updateEvent({ archived });
}
