import { msg } from '@plunge/i18n';
import type { Facts, TableName } from '../../model/facts';
import { sameValue, type Change, type Fields } from '../../model/journal';
import { found, Refusal } from '../../model/refusal';
import type { EventRow } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { CannotUndo } from '../../queries/history/cannot-undo';
import { stepsFrom, stepThatChanged, type LaterSteps } from '../../queries/history/later-steps';
import { checkNothingRests } from '../../queries/history/rested-on';
import { checkWhole } from '../../queries/history/still-whole';
import { undoingOf } from '../../queries/history/undo-lines';
import { matchFile } from '../../queries/results/match-file';
import { freezeFinishedStages } from '../play/freeze-stages';
import { reconcile } from '../results/reconcile';

/** Fields that an undo does not restore. */
const BOOKKEEPING = ['version', 'revision', 'formerSeats', 'roster', 'implied', 'answeredAt', 'lastAction'];

/** Publishing a name does not stand in the way of undoing the step that typed it. */
function isIgnored(field: string, written: Fields): boolean {
  return BOOKKEEPING.includes(field) || (field === 'heldName' && 'name' in written);
}

/** Refuses unless the row is as the change left it. */
function checkUnchanged(facts: Facts, later: LaterSteps, change: Change, row: object | undefined): void {
  const written = later.row(change.table, change.id);
  if (change.kind === 'remove') {
    if (row) throw new CannotUndo(msg('event-refusals.undo.replaced'), stepThatChanged(written));
    return;
  }
  const fields = change.kind === 'insert' ? change.row : change.after;
  const differing = Object.entries(fields)
    .filter(
      ([name, value]) => !isIgnored(name, fields) && !sameValue((row as Fields | undefined)?.[name], value),
    )
    .map(([name]) => name);
  if (row && differing.length === 0) return;
  const step = stepThatChanged(written, differing);
  const table = facts.tables.get(facts.sheets.where('matchId', change.id).at(-1)?.tableId);
  if (!step && table) throw new CannotUndo(msg('event-refusals.undo.scored', { table: table.number }));
  throw new CannotUndo(msg('event-refusals.undo.changed'), step ?? written?.steps.get(differing[0] ?? 'id'));
}

/** A finished stage keeps its teams as they were, whichever step happened to write them down. */
function onlyFreezes(change: Change): boolean {
  return (
    change.kind === 'update' && Object.keys(change.before).join() === 'roster' && !change.before['roster']
  );
}

function replacesCode(change: Change): boolean {
  return change.table === 'tables' && change.kind === 'update' && 'code' in change.before;
}

/** An undo is an action too, so it can be undone in its turn. */
export async function undo(transaction: Transaction, id: string): Promise<void> {
  const action = found(await transaction.find('actions', id), 'action');
  const { changes, undone, number } = action;
  if (undone) throw new Refusal('conflict', msg('event-refusals.alreadyUndone'));
  if (!changes) throw new Refusal('conflict', msg('event-refusals.final'));
  transaction.note(undoingOf(action));
  await freezeFinishedStages(transaction.unjournaled);
  const later = await stepsFrom(transaction.reader, await transaction.facts(), number + 1);
  await undoAction(transaction, { number, changes }, later);
  await transaction.update('actions', id, { undone: true });
}

/** Reverses an action's changes, last first. It refuses if any has been changed again, or if anything later depends on one. */
export async function undoAction(
  transaction: Transaction,
  { number, changes }: { number: number; changes: readonly Change[] },
  later: LaterSteps,
): Promise<void> {
  if (changes.some(replacesCode)) throw new CannotUndo(msg('event-refusals.undo.oldCode'));
  const before = await transaction.facts();
  checkNothingRests(before, later, number, changes);
  for (const change of changes.filter((each) => !onlyFreezes(each)).reverse()) {
    const table = change.table as TableName;
    const isEvent = change.table === 'events';
    const row = isEvent ? (await transaction.facts()).event : await transaction.find(table, change.id);
    checkUnchanged(before, later, change, row);
    if (change.kind === 'remove') {
      await transaction.insert(table, [change.row as unknown as EventRow]);
    } else if (change.kind === 'insert') {
      await transaction.remove(table, [change]);
    } else if (isEvent) {
      await transaction.updateEvent(change.before);
    } else if (change.table === 'matches' && ('result' in change.before || 'settled' in change.before)) {
      // A result is never rewritten: going back to an earlier one is a further revision.
      await reconcile(transaction, matchFile(await transaction.facts(), change.id), {
        reason: msg('history.reason.undone'),
        change: change.before,
      });
    } else {
      await transaction.update(table, change.id, change.before);
    }
  }
  await judgeReturnedSheets(transaction, before);
  if (changes.some(onlyFreezes)) await freezeFinishedStages(transaction.unjournaled);
  checkWhole(before, await transaction.facts(), later);
}

/** A removed match is restored as it was, but its table may have sent more entries since. */
async function judgeReturnedSheets(transaction: Transaction, before: Facts): Promise<void> {
  const after = await transaction.facts();
  const matchIds = before.sheets
    .where('matchId', null)
    .flatMap(({ id }) => after.sheets.get(id)?.matchId ?? []);
  for (const id of new Set(matchIds))
    await reconcile(transaction.unjournaled, matchFile(after, id), {
      reason: msg('history.reason.undone'),
      change: {},
    });
}
