import { joined } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { Actor } from '../../model/actor';
import type { Journal } from '../../model/journal';
import type { Transaction } from '../../model/transaction';

/** Adds a write to the event's history, if it says what it did and changed anything. */
export async function recordAction(
  transaction: Transaction,
  actor: Actor & { name: string },
  journal: Journal,
): Promise<void> {
  const [note, ...more] = journal.notes;
  if (!note || (journal.undoable && journal.changes.length === 0)) return;
  await transaction.unjournaled.updateEvent({ lastAction: transaction.version });
  await transaction.unjournaled.insert('actions', [
    {
      id: transaction.newId(),
      number: transaction.version,
      organizerId: actor.organizerId,
      organizerName: actor.name,
      desk: actor.desk?.id ?? null,
      at: transaction.now,
      ...worded('summary', more.length > 0 ? joined(journal.notes) : note),
      changes: journal.undoable ? journal.changes : null,
      undone: false,
    },
  ]);
}
