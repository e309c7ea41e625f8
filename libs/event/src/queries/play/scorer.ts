import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';

/** Who scored and rated a match. With no monitor named, the table stands for the person. */
export function scorerOf(facts: Facts, match: Match): Pick<Match, 'tableId' | 'monitorId'> {
  const sentFrom = facts.sheets.get(match.countedSheetId)?.tableId;
  // A match that was moved may still have been finished on the old table's phone.
  const former = match.formerSeats.findLast(({ tableId }) => tableId === sentFrom);
  const { tableId, monitorId } = former && sentFrom !== match.tableId ? former : match;
  return { tableId, monitorId };
}
