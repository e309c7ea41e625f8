import type { Facts } from '../../model/facts';
import type { Transaction } from '../../model/transaction';
import { matchHasBegun } from '../../queries/play/occupancy';
import { isUnfinished } from '../../queries/play/stage-record';

/** Puts a monitor, or nobody, at a table. A match that has begun keeps the monitor that it began with. */
export async function seatMonitor(
  transaction: Transaction,
  facts: Facts,
  tableId: string,
  monitorId: string | null,
): Promise<void> {
  await transaction.update('tables', tableId, { monitorId });
  for (const match of facts.matches.where('tableId', tableId).filter(isUnfinished)) {
    if (match.monitorId === null || !matchHasBegun(facts, match, transaction.now))
      await transaction.update('matches', match.id, { monitorId });
  }
}
