import type { EventRow, RowClass } from '../database/event-row';
import type { Facts } from '../database/facts';
import { sameValue, type Change, type Fields } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { Event } from '../events/event.entity';
import { matchFile } from '../results/match-file';
import { reconcile } from '../results/reconcile';
import { Match } from '../rounds/match.entity';
import { sealFinishedStages } from '../stages/seal';
import { cannotUndo, checkWhole } from './still-whole';

/** Bookkeeping that moves on even when everything else about a row has been put back. */
const COUNTERS = ['version', 'revision'];

function stillIs(row: object | null, fields: Fields): boolean {
  return (
    row !== null &&
    Object.entries(fields).every(
      ([name, value]) => COUNTERS.includes(name) || sameValue((row as Fields)[name], value),
    )
  );
}

/** Reverses an action's changes, last first. It refuses if any has been changed again, or if anything has come to rest on one. */
export async function undoChanges(
  transaction: Transaction,
  organizerId: string,
  changes: readonly Change[],
): Promise<void> {
  await sealFinishedStages(transaction.unjournaled);
  const before = await transaction.facts();
  for (const change of changes.toReversed()) {
    const table = transaction.manager.dataSource.getMetadata(change.table).target as RowClass<EventRow>;
    const row = await transaction.manager.findOneBy(table, { id: change.id });
    if (change.kind === 'remove') {
      await putBack(transaction, table, change.row);
    } else if (!stillIs(row, change.kind === 'insert' ? change.row : change.after)) {
      throw cannotUndo('it has been changed again since');
    } else if (change.kind === 'insert') {
      await transaction.remove(table, [change]);
    } else if (row instanceof Event) {
      await transaction.updateEvent(change.before);
    } else if (row instanceof Match && ('result' in change.before || 'settled' in change.before)) {
      // A result is never rewritten: going back to an earlier one is a further revision.
      await reconcile(transaction, matchFile(await transaction.facts(), row.id), {
        organizerId,
        reason: 'Undone',
        change: change.before,
      });
    } else {
      await transaction.update(table, change.id, change.before);
    }
  }
  await judgeReturnedSheets(transaction, organizerId, before);
  checkWhole(before, await transaction.facts());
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

async function putBack(transaction: Transaction, table: RowClass<EventRow>, row: Fields): Promise<void> {
  const { indices } = transaction.manager.dataSource.getMetadata(table);
  const keys = [
    ['id'],
    ...indices
      .filter(({ isUnique }) => isUnique)
      .map(({ columns }) => columns.map(({ propertyName }) => propertyName)),
  ];
  const rivals = keys.map((names) => Object.fromEntries(names.map((name) => [name, row[name]])));
  if (await transaction.manager.existsBy(table, rivals))
    throw cannotUndo('something else has taken its place');
  await transaction.insert(table, [row as unknown as EventRow]);
}
