import type { Archiving, EventChange } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import { Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { moveTimetableTo } from '../planning/same-day';
import { rememberTimetableZone } from '../planning/timetable-zone';

export async function changeEvent(transaction: Transaction, change: EventChange): Promise<void> {
  if (change.listed && isRehearsal(transaction.eventId))
    throw new Refusal('conflict', msg('event-refusals.rehearsalUnlisted'));
  const { listed } = (await transaction.facts()).event;
  if (Object.keys(change).some((field) => field !== 'cardsAddress' && field !== 'listed'))
    transaction.note(msg('history.changedEvent'));
  if (!listed && change.listed) transaction.note(msg('history.listed'));
  if (listed && change.listed === false) transaction.note(msg('history.unlisted'), { undoable: false });
  if (change.timeZone) await rememberTimetableZone(transaction);
  if (change.date) await moveTimetableTo(transaction, change.date);
  // Consent to show one network's password does not carry over to another network.
  await transaction.updateEvent('wifi' in change ? { ...change, wifiShown: false } : change);
}

export function setArchived(transaction: Transaction, { archived }: Archiving): Promise<void> {
  transaction.note(msg(archived ? 'history.archived' : 'history.unarchived'));
  return transaction.updateEvent({ archived });
}
