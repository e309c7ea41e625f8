import type { TableChange, TableLimit } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Table } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { tablesNeeded } from '../../queries/play/room';
import { addTables } from './add-tables';
import { leaveTablesOutOfUse } from './places';
import { seatDraftsAgain } from './seat-drafts';
import { seatMonitor } from './seat-monitor';

async function takeOutOfUse(transaction: Transaction, facts: Facts, { id, monitorId }: Table): Promise<void> {
  await transaction.update('tables', id, { inUse: false });
  if (monitorId !== null) await seatMonitor(transaction, facts, id, null);
}

/** Leaves exactly `limit` tables in use or, with no limit, enough for every match. */
export async function limitTables(transaction: Transaction, limit: number | null): Promise<void> {
  const facts = await transaction.facts();
  const inUse = facts.tables.where('inUse', true);
  const wanted = limit ?? Math.max(inUse.length, tablesNeeded(facts));
  await transaction.updateEvent({ tablesLimited: limit !== null });
  if (wanted === inUse.length) return;

  const isFixed = ({ id }: Table): number => Math.sign(facts.fixedTables.where('tableId', id).length);
  const fixedFirst = inUse.toSorted((one, other) => isFixed(other) - isFixed(one));
  for (const table of fixedFirst.slice(wanted)) await takeOutOfUse(transaction, facts, table);
  const putBack = facts.tables.where('inUse', false).slice(0, Math.max(0, wanted - inUse.length));
  for (const { id } of putBack) await transaction.update('tables', id, { inUse: true });
  await addTables(transaction, wanted - inUse.length - putBack.length);
  await seatDraftsAgain(transaction);
  await leaveTablesOutOfUse(transaction);
}

export function setTableLimit(transaction: Transaction, { limit }: TableLimit): Promise<void> {
  transaction.note(
    limit === null ? msg('play-history.noTableLimit') : msg('play-history.tableLimit', { limit }),
  );
  return limitTables(transaction, limit);
}

export async function changeTable(
  transaction: Transaction,
  tableId: string,
  { inUse, monitorId }: TableChange,
): Promise<void> {
  if (inUse !== undefined) await setInUse(transaction, tableId, inUse);
  if (monitorId !== undefined) await changeMonitor(transaction, tableId, monitorId);
}

async function setInUse(transaction: Transaction, tableId: string, inUse: boolean): Promise<void> {
  const facts = await transaction.facts();
  const table = found(facts.tables.get(tableId), 'table');
  if (table.inUse === inUse) return;
  transaction.note(
    inUse
      ? msg('play-history.tableInUse', { table: table.number })
      : msg('play-history.tableOutOfUse', { table: table.number }),
  );
  if (inUse) return transaction.update('tables', tableId, { inUse });
  if (facts.tables.where('inUse', true).length === 1)
    throw new Refusal('conflict', msg('play-refusals.lastTable', { table: table.number }));
  await takeOutOfUse(transaction, facts, table);
  await leaveTablesOutOfUse(transaction);
}

async function changeMonitor(
  transaction: Transaction,
  tableId: string,
  monitorId: string | null,
): Promise<void> {
  const facts = await transaction.facts();
  const table = found(facts.tables.get(tableId), 'table');
  if (table.monitorId === monitorId) return;
  if (!table.inUse)
    throw new Refusal('conflict', msg('play-refusals.tableOutOfUse', { table: table.number }));
  const [from] = monitorId
    ? facts.tables.where('monitorId', found(facts.monitors.get(monitorId), 'monitor').id)
    : [];
  transaction.note(
    from
      ? msg('play-history.swappedMonitors', { from: from.number, table: table.number })
      : msg('play-history.changedTableMonitor', { table: table.number }),
  );
  await seatMonitor(transaction, facts, tableId, monitorId);
  if (from) await seatMonitor(transaction, facts, from.id, table.monitorId);
}
