import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Table } from '../events/table.entity';
import { Match } from '../rounds/match.entity';
import { isUnfinished } from '../rounds/stage-record';
import { hasBegun } from './places';

/** Puts a monitor, or nobody, at a table. A match that has begun keeps the monitor that it began with. */
export async function seatMonitor(
  transaction: Transaction,
  facts: Facts,
  tableId: string,
  monitorId: string | null,
): Promise<void> {
  await transaction.update(Table, tableId, { monitorId });
  for (const match of facts.matches.where('tableId', tableId).filter(isUnfinished)) {
    if (match.monitorId === null || !hasBegun(facts, match))
      await transaction.update(Match, match.id, { monitorId });
  }
}
