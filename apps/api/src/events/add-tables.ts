import { LIMITS } from '@plunge/contracts';
import { newTableCode } from '../access/table-codes.service';
import { newId, type NewRow } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Refusal } from '../refusal';
import { Table } from './table.entity';

/** Adds tables after the last, and gives them. */
export async function addTables(transaction: Transaction, count: number): Promise<NewRow<Table>[]> {
  if (count <= 0) return [];
  const last = (await transaction.facts()).tables.all.at(-1)?.number ?? 0;
  if (last + count > LIMITS.teams) throw new Refusal('too-large', 'An event can have 5,000 tables at most.');
  const tables = Array.from({ length: count }, (_, index) => ({
    id: newId(),
    number: last + index + 1,
    code: newTableCode(),
    inUse: true,
    monitorId: null,
  }));
  await transaction.insert(Table, tables);
  return tables;
}

export function tablesNeeded({ divisions, teams }: Facts): number {
  return divisions.all
    .map(({ id }) => teams.where('divisionId', id).filter(({ status }) => status !== 'withdrawn').length)
    .reduce((sum, count) => sum + Math.floor(count / 2), 0);
}

/** Keeps a table for every match, so that the cards can be printed before anything is paired. */
export async function ensureTables(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  if (!facts.event.tablesLimited)
    await addTables(transaction, tablesNeeded(facts) - facts.tables.where('inUse', true).length);
}
