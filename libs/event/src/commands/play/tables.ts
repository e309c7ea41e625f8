import type { NewTables } from '@plunge/contracts';
import { found } from '../../model/refusal';
import { newTableCode } from '../../model/table-code';
import { Transaction } from '../../model/transaction';
import { addTables } from './add-tables';

export async function addSpareTables(transaction: Transaction, { count }: NewTables): Promise<void> {
  transaction.note(count === 1 ? 'Added a table.' : `Added ${count} tables.`);
  await addTables(transaction, count);
}

export async function replaceTableCode(transaction: Transaction, tableId: string): Promise<void> {
  const { number } = found((await transaction.facts()).tables.get(tableId), 'table');
  transaction.note(`Replaced the code of table ${number}.`);
  await transaction.update('tables', tableId, { code: newTableCode(transaction) });
  await transaction.unjournaled.update('tables', tableId, { connectedAt: null });
}
