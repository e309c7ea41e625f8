import type { EventRow, RowClass } from '../database/event-row';
import type { Facts } from '../database/facts';
import { sameValue, type Change, type Fields } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { matchFile } from '../results/match-file';
import { reconcile } from '../results/reconcile';
import { sealFinishedStages } from '../stages/seal';
import { CannotUndo } from './cannot-undo';
import { stepThatChanged, type LaterSteps } from './later-steps';
import { checkNothingRests } from './rested-on';
import { checkWhole } from './still-whole';

/** Bookkeeping that moves on even when everything else about a row has been put back. */
const BOOKKEEPING = ['version', 'revision', 'formerSeats', 'roster'];

/** Refuses unless the row is as the change left it. */
function checkUnchanged(facts: Facts, later: LaterSteps, change: Change, row: object | null): void {
  const written = later.row(change.table, change.id);
  if (change.kind === 'remove') {
    if (row) throw new CannotUndo('something else has taken its place', stepThatChanged(written));
    return;
  }
  const differing = Object.entries(change.kind === 'insert' ? change.row : change.after)
    .filter(
      ([name, value]) => !BOOKKEEPING.includes(name) && !sameValue((row as Fields | null)?.[name], value),
    )
    .map(([name]) => name);
  if (row && differing.length === 0) return;
  const step = stepThatChanged(written, differing);
  const table = facts.tables.get(facts.sheets.where('matchId', change.id).at(-1)?.tableId);
  if (!step && table) throw new CannotUndo(`table ${table.number} has scored that match since`);
  throw new CannotUndo('it has been changed again since', step ?? written?.steps.get(differing[0] ?? 'id'));
}

/** A finished stage keeps its teams as they were, whichever step happened to write them down. */
function onlySeals(change: Change): boolean {
  return (
    change.kind === 'update' && Object.keys(change.before).join() === 'roster' && !change.before['roster']
  );
}

function replacesCode(change: Change): boolean {
  return change.table === 'tables' && change.kind === 'update' && 'code' in change.before;
}

/** Reverses an action's changes, last first. It refuses if any has been changed again, or if anything has come to rest on one. */
export async function undoAction(
  transaction: Transaction,
  organizerId: string,
  { number, changes }: { number: number; changes: readonly Change[] },
  later: LaterSteps,
): Promise<void> {
  if (changes.some(replacesCode)) throw new CannotUndo('the old code would work again');
  const before = await transaction.facts();
  checkNothingRests(before, later, number, changes);
  for (const change of changes.filter((each) => !onlySeals(each)).reverse()) {
    const table = transaction.manager.dataSource.getMetadata(change.table).target as RowClass<EventRow>;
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
        organizerId,
        reason: 'Undone',
        change: change.before,
      });
    } else {
      await transaction.update(table, change.id, change.before);
    }
  }
  await judgeReturnedSheets(transaction, organizerId, before);
  if (changes.some(onlySeals)) await sealFinishedStages(transaction.unjournaled);
  checkWhole(before, await transaction.facts(), later);
}

/** A match comes back as it was taken away, but its table may have gone on sending meanwhile. */
async function judgeReturnedSheets(
  transaction: Transaction,
  organizerId: string,
  before: Facts,
): Promise<void> {
  const after = await transaction.facts();
  const matchIds = before.sheets
    .where('matchId', null)
    .flatMap(({ id }) => after.sheets.get(id)?.matchId ?? []);
  for (const id of new Set(matchIds))
    await reconcile(transaction.unjournaled, matchFile(after, id), {
      organizerId,
      reason: 'Undone',
      change: {},
    });
}
