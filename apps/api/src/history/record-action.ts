import { Organizer } from '../access/organizer.entity';
import { newId } from '../database/event-row';
import type { Journal } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { Action } from './action.entity';
import type { Actor } from './actor';
import { checkNothingUnseen } from './unseen-edits';

/** Adds a write to the event's history, if it says what it did and changed anything. */
export async function recordAction(transaction: Transaction, actor: Actor, journal: Journal): Promise<void> {
  await checkNothingUnseen(transaction, actor, journal.changes);
  if (journal.notes.length === 0 || (journal.undoable && journal.changes.length === 0)) return;
  const { name } = await transaction.manager.findOneByOrFail(Organizer, { id: actor.organizerId });
  await transaction.unjournaled.updateEvent({ lastAction: transaction.version });
  await transaction.unjournaled.insert(Action, [
    {
      id: newId(),
      number: transaction.version,
      organizerId: actor.organizerId,
      organizerName: name,
      desk: actor.desk?.id ?? null,
      at: Date.now(),
      summary: journal.notes.join(' '),
      changes: journal.undoable ? journal.changes : null,
      undone: false,
    },
  ]);
}
