import { MoreThan } from 'typeorm';
import { Organizer } from '../access/organizer.entity';
import { newId } from '../database/event-row';
import type { Change, Journal } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { Refusal } from '../refusal';
import { Action } from './action.entity';
import type { Actor } from './actor';

function fieldsUpdated(changes: readonly Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === 'update'
      ? Object.keys(change.after).map((field) => `${change.table} ${change.id} ${field}`)
      : [],
  );
}

/** Refuses a write that would replace something that was changed after the organizer began to edit. */
async function checkNothingUnseen(
  { manager }: Transaction,
  { eventId, desk }: Actor,
  journal: Journal,
): Promise<void> {
  if (!desk) return;
  const own = new Set(fieldsUpdated(journal.changes));
  const since = await manager.find(Action, {
    where: { eventId, number: MoreThan(desk.seen) },
    order: { number: 'DESC' },
  });
  const clash = since.find(
    (action) =>
      action.desk !== desk.id && fieldsUpdated(action.changes ?? []).some((field) => own.has(field)),
  );
  if (clash) {
    throw new Refusal(
      'conflict',
      `${clash.organizerName} changed this while you were editing, so nothing of yours was saved: ${clash.summary}`,
    );
  }
}

/** Adds a write to the event's history, if it says what it did and changed anything. */
export async function recordAction(transaction: Transaction, actor: Actor, journal: Journal): Promise<void> {
  await checkNothingUnseen(transaction, actor, journal);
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
