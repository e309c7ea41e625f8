import type { CallChange, NewCall } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found, Refusal } from '../../model/refusal';
import type { Table } from '../../model/row-types';
import { Transaction } from '../../model/transaction';

export async function callForHelp(
  transaction: Transaction,
  table: Table,
  id: string,
  { kind, matchId, teamId }: NewCall,
): Promise<void> {
  const [existing] = await transaction.reader.lookUp('calls', 'id', [id]);
  if (existing && existing.tableId !== table.id)
    throw new Refusal('forbidden', msg('table-refusals.callOfAnotherTable'));
  if (existing) return;
  // A call always gets through. Only a match of this table, and a team of that match, go with it.
  const { matches, calls } = await transaction.facts();
  const match = matches.where('tableId', table.id).find((own) => own.id === matchId);
  const team = [match?.a, match?.b].find((own) => own === teamId) ?? null;
  // Calling again gets the desk's attention again, as one call that keeps its place in the queue.
  const repeated = calls
    .where('tableId', table.id)
    .filter((call) => call.state !== 'done' && call.kind === kind && call.teamId === team);
  for (const call of repeated) await transaction.update('calls', call.id, { state: 'done' });
  await transaction.insert('calls', [
    {
      id,
      tableId: table.id,
      kind,
      state: 'waiting',
      matchId: match?.id ?? null,
      teamId: team,
      at: Math.min(transaction.now, ...repeated.map(({ at }) => at)),
    },
  ]);
}

export async function takeCallBack(transaction: Transaction, table: Table, id: string): Promise<void> {
  if ((await transaction.find('calls', id))?.tableId === table.id)
    await transaction.update('calls', id, { state: 'done' });
}

export async function answerCall(transaction: Transaction, id: string, { state }: CallChange): Promise<void> {
  found(await transaction.find('calls', id), 'call');
  await transaction.update('calls', id, { state });
}
