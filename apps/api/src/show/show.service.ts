import { Injectable } from '@nestjs/common';
import type { ProjectorChange, ShowChange } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { forgetRevealedWinners } from '../awards/reveal';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Projector } from './projector.entity';

const MOST_PROJECTORS = 20;

function checkNameIsFree({ projectors }: Facts, name: string, ownId?: string): void {
  const namesake = projectors.all.find(
    (other) => other.id !== ownId && nameKey(other.name) === nameKey(name),
  );
  if (namesake) throw new Refusal('conflict', `There is already a projector named "${namesake.name}".`);
}

/** What the public may see, and what each projector shows of it. */
@Injectable()
export class ShowService {
  constructor(private readonly database: Database) {}

  change(by: Actor, change: ShowChange): Promise<void> {
    const { hiddenFromRound, wifiShown } = change;
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      if (hiddenFromRound && !facts.event.hiddenFromRound) await forgetRevealedWinners(transaction, facts);
      if (hiddenFromRound) transaction.note(`Hid the results from round ${hiddenFromRound} on.`);
      if (hiddenFromRound === null) transaction.note('Showed all results.');
      if (wifiShown !== undefined)
        transaction.note(`Made the Wi-Fi's password ${wifiShown ? 'public' : 'private'}.`);
      await transaction.updateEvent(change);
    });
  }

  addProjector(by: Actor, name: string): Promise<string> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      if (facts.projectors.all.length >= MOST_PROJECTORS)
        throw new Refusal('too-large', `An event can have ${MOST_PROJECTORS} projectors at most.`);
      checkNameIsFree(facts, name);
      const [id, position] = [newId(), (facts.projectors.all.at(-1)?.position ?? 0) + 1];
      transaction.note(`Added the projector ${name}.`);
      await transaction.insert(Projector, [
        { id, position, name, view: 'day', divisionId: null, chime: false },
      ]);
      return id;
    });
  }

  /** Steering goes on all day and loses nothing, so it leaves no line in the history. */
  steer(by: Actor, id: string, change: ProjectorChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      found(facts.projectors.get(id), 'projector');
      if (change.divisionId) found(facts.divisions.get(change.divisionId), 'division');
      if (change.name) checkNameIsFree(facts, change.name, id);
      await transaction.unjournaled.update(Projector, id, change);
    });
  }

  removeProjector(by: Actor, id: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const projector = found((await transaction.facts()).projectors.get(id), 'projector');
      transaction.note(`Removed the projector ${projector.name}.`);
      await transaction.remove(Projector, [projector]);
    });
  }
}
