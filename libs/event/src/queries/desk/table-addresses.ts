import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Table } from '../../model/row-types';
import { isUnfinished } from '../play/stage-record';
import { isLastRound } from '../play/spare-tables';

const isOver = memoize(
  (facts: Facts) => facts.event.archived || (isLastRound(facts) && !facts.matches.all.some(isUnfinished)),
);

/** The origins at which phones may be keeping the table's sheets. None once play is over, when the laptop goes home. */
export function sheetAddresses(facts: Facts, { addresses }: Table): string[] {
  return addresses?.length && !isOver(facts) ? addresses : [];
}
