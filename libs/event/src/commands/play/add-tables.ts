import { LIMITS } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { Refusal } from '../../model/refusal';
import type { NewRow, Table } from '../../model/row-types';
import { newTableCode } from '../../model/table-code';
import type { Transaction } from '../../model/transaction';
import { tablesNeeded } from '../../queries/play/room';

/** Adds tables after the last, and gives them. */
export async function addTables(transaction: Transaction, count: number): Promise<NewRow<Table>[]> {
  if (count <= 0) return [];
  const last = (await transaction.facts()).tables.all.at(-1)?.number ?? 0;
  if (last + count > LIMITS.teams)
    throw new Refusal('too-large', msg('play-refusals.tooManyTables', { most: LIMITS.teams }));
  const tables = Array.from({ length: count }, (_, index) => ({
    id: transaction.newId(),
    number: last + index + 1,
    code: newTableCode(transaction),
    inUse: true,
    monitorId: null,
  }));
  await transaction.insert('tables', tables);
  return tables;
}

/** Keeps a table for every match, so that the cards can be printed before anything is paired. */
export async function ensureTables(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  if (!facts.event.tablesLimited)
    await addTables(transaction, tablesNeeded(facts) - facts.tables.where('inUse', true).length);
}
