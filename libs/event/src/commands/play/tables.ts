import type { NewTables } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found } from '../../model/refusal';
import { newTableCode } from '../../model/table-code';
import { Transaction } from '../../model/transaction';
import { addTables } from './add-tables';

export async function addSpareTables(transaction: Transaction, { count }: NewTables): Promise<void> {
  transaction.note(msg('play-history.addedTables', { count }));
  await addTables(transaction, count);
}

export async function replaceTableCode(transaction: Transaction, tableId: string): Promise<void> {
  const { number } = found((await transaction.facts()).tables.get(tableId), 'table');
  transaction.note(msg('play-history.replacedCode', { number }));
  await transaction.update('tables', tableId, { code: newTableCode(transaction) });
  await transaction.unjournaled.update('tables', tableId, { connectedAt: null });
}
