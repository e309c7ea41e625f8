import { Injectable } from '@nestjs/common';
import type { CeremonyStep } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { runningOrder } from './ceremony';
import { setRevealed } from './reveal';

@Injectable()
export class CeremonyService {
  constructor(private readonly database: Database) {}

  /** An award is public from the step that shows its winners, and private again if the desk goes back. */
  goTo(by: Actor, step: CeremonyStep): Promise<void> {
    return this.database.act(by, async (transaction) => {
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
    });
  }

  breakOff(by: Actor): Promise<void> {
    return this.database.act(by, async (transaction) => {
      transaction.note('Broke off the ceremony.');
      await transaction.updateEvent({ ceremony: null });
    });
  }

  end(by: Actor): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { event } = await transaction.facts();
      if (!event.ceremony) throw new Refusal('conflict', 'No ceremony is running, so there is none to end.');
      transaction.note(`Ended the ceremony${event.hiddenFromRound ? ', and showed all results' : ''}.`);
      await transaction.updateEvent({ ceremony: null, hiddenFromRound: null });
    });
  }
}
