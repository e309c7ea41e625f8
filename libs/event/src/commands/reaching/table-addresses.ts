import { MAX_ADDRESSES, type OldAddresses, type TableAddress } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';

/**
 * Notes where a phone keeps this table's sheets. Other phones are later offered a link to that address, so it counts
 * only if it is the server's own or the one that the organizer printed.
 */
export async function noteTableAddress(
  transaction: Transaction,
  tableId: string,
  { address, carriedFrom }: TableAddress,
  serverAddresses: readonly string[],
): Promise<void> {
  const facts = await transaction.facts();
  const known = found(facts.tables.get(tableId), 'table').addresses ?? [];
  const isOwn = address === facts.event.cardsAddress || serverAddresses.includes(address);
  const earlier = known.filter((each) => each !== carriedFrom);
  const addresses = [...new Set(isOwn ? [...earlier, address] : earlier)].slice(-MAX_ADDRESSES);
  if (addresses.join() !== known.join()) await transaction.update('tables', tableId, { addresses });
}

export async function forgetOldAddresses(transaction: Transaction, old: OldAddresses): Promise<void> {
  transaction.note(msg('history.forgotAddress'));
  for (const { id, addresses: known } of (await transaction.facts()).tables.all) {
    const addresses = known?.filter((address) => !old.addresses.includes(address));
    if (addresses?.length !== known?.length) await transaction.update('tables', id, { addresses });
  }
}
