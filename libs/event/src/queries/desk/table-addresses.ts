import type { Facts } from '../../model/facts';
import type { Table } from '../../model/row-types';
import { movedFrom } from '../play/moved';
import { isCalled } from '../play/waves';

/** Whether a phone at this table can have anything to keep. */
export function hasHadMatch(facts: Facts, tableId: string): boolean {
  return (
    facts.sheets.where('tableId', tableId).length > 0 ||
    facts.matches.where('tableId', tableId).some((match) => {
      const round = facts.rounds.get(match.roundId);
      return !!round && isCalled(match, round);
    }) ||
    movedFrom(facts, tableId).length > 0
  );
}

/** The origins at which phones may be keeping the table's sheets. */
export function sheetAddresses(facts: Facts, { id, addresses }: Table): string[] {
  return addresses?.length && hasHadMatch(facts, id) ? addresses : [];
}
