import type { Transaction } from '../../model/transaction';
import { joining, occupants, roundOf } from '../../queries/play/occupancy';
import { moveTo, placeLateMatch } from '../play/places';

/**
 * Finds a free table for a match that is to be played after all, unless it still has one. A replay, and a match that
 * has lost its table, get a whole clock of their own once the wave's has started.
 */
export async function seatReopened(
  transaction: Transaction,
  matchId: string,
  isReplay: boolean,
): Promise<void> {
  const facts = await transaction.facts();
  const match = facts.matches.get(matchId);
  if (!match || match.b === null) return;
  const round = roundOf(facts, match);
  const table = facts.tables.get(match.tableId);
  const isFree = table && occupants(facts, table.id, round, match.wave).every((other) => other === match);
  if (isFree && !isReplay) return;

  const { tableId, wave, monitorId } =
    isFree && table.inUse
      ? { ...match, monitorId: table.monitorId }
      : await placeLateMatch(transaction, round, { a: match.a, b: match.b });
  // The old table's phone may hold a sheet of a match that was there, but none of a replay.
  if (table && !isReplay) await moveTo(transaction, facts, match, { tableId, wave });
  const timing = joining(facts, round, wave, transaction.now, isReplay || table !== undefined);
  await transaction.update('matches', matchId, { tableId, wave, monitorId, ...timing });
}
