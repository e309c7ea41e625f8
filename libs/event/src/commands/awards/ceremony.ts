import type { CeremonyStep } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { runningOrder } from '../../queries/awards/ceremony';
import { setRevealed } from './reveal';

/** An award is public from the step that shows its winners, and private again if the desk goes back. */
export async function goToCeremonyStep(transaction: Transaction, step: CeremonyStep): Promise<void> {
  const facts = await transaction.facts();
  const order = runningOrder(facts);
  if (!facts.event.ceremony && order.length === 0)
    throw new Refusal('conflict', msg('event-refusals.nothingToPresent'));
  if (!facts.event.ceremony) transaction.note(msg('history.startedCeremony'));

  if (step.show === 'opening') {
    for (const { id } of facts.awards.where('revealed', true))
      await setRevealed(transaction, facts, id, false);
  } else if ('awardId' in step) {
    const award = found(facts.awards.get(step.awardId), 'award');
    if (!order.some(({ id }) => id === award.id))
      throw new Refusal('conflict', msg('event-refusals.noWinner', { award: messageOf(award, 'title') }));
    await setRevealed(transaction, facts, award.id, step.show === 'winners');
  }
  await transaction.updateEvent({ ceremony: step });
}

export async function breakOffCeremony(transaction: Transaction): Promise<void> {
  transaction.note(msg('history.stoppedCeremony'));
  await transaction.updateEvent({ ceremony: null });
}

export async function endCeremony(transaction: Transaction): Promise<void> {
  const { event } = await transaction.facts();
  if (!event.ceremony) throw new Refusal('conflict', msg('event-refusals.noCeremony'));
  transaction.note(msg(event.hiddenFromRound ? 'history.endedAndShowed' : 'history.endedCeremony'));
  await transaction.updateEvent({ ceremony: null, hiddenFromRound: null });
}
