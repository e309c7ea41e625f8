import type { CeremonyStep } from '@plunge/contracts';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { runningOrder } from '../../queries/awards/ceremony';
import { setRevealed } from './reveal';

/** An award is public from the step that shows its winners, and private again if the desk goes back. */
export async function goToCeremonyStep(transaction: Transaction, step: CeremonyStep): Promise<void> {
  const facts = await transaction.facts();
  const order = runningOrder(facts);
  if (!facts.event.ceremony && order.length === 0)
    throw new Refusal('conflict', 'No award has a winner yet, so there is nothing to present.');
  if (!facts.event.ceremony) transaction.note('Put the ceremony on the projector.');

  if (step.show === 'opening') {
    for (const { id } of facts.awards.where('revealed', true))
      await setRevealed(transaction, facts, id, false);
  } else if ('awardId' in step) {
    const { id, title } = found(facts.awards.get(step.awardId), 'award');
    if (!order.some((award) => award.id === id))
      throw new Refusal('conflict', `${title} has no winner, so it cannot be presented.`);
    await setRevealed(transaction, facts, id, step.show === 'winners');
  }
  await transaction.updateEvent({ ceremony: step });
}

export async function breakOffCeremony(transaction: Transaction): Promise<void> {
  transaction.note('Broke off the ceremony.');
  await transaction.updateEvent({ ceremony: null });
}

export async function endCeremony(transaction: Transaction): Promise<void> {
  const { event } = await transaction.facts();
  if (!event.ceremony) throw new Refusal('conflict', 'No ceremony is running, so there is none to end.');
  transaction.note(`Ended the ceremony${event.hiddenFromRound ? ', and showed all results' : ''}.`);
  await transaction.updateEvent({ ceremony: null, hiddenFromRound: null });
}
