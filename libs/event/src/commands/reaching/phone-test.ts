import { MAX_ADDRESSES, type NewArrival } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';

export async function startPhoneTest(transaction: Transaction): Promise<void> {
  await transaction.unjournaled.updateEvent({ phoneTest: { id: transaction.newId(), arrivals: [] } });
}

export function endedPhoneTest(): Refusal {
  return new Refusal('not-found', msg('public-refusals.testEnded'));
}

export async function notePhoneArrival(
  transaction: Transaction,
  { token, address }: Pick<NewArrival, 'token' | 'address'>,
): Promise<void> {
  const { phoneTest } = (await transaction.facts()).event;
  if (phoneTest?.id !== token) throw endedPhoneTest();
  const others = phoneTest.arrivals.filter((arrival) => arrival.address !== address);
  const arrivals = [...others, { address, at: transaction.now }].slice(-MAX_ADDRESSES);
  await transaction.updateEvent({ phoneTest: { id: token, arrivals } });
}
