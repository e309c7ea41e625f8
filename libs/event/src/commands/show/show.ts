// What the public may see, and what each projector shows of it.
import type { Created, NewProjector, ProjectorChange, ShowChange } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { forgetRevealedWinners } from '../awards/reveal';

const MAX_PROJECTORS = 20;

function checkNameIsFree({ projectors }: Facts, name: string, ownId?: string): void {
  const namesake = projectors.all.find(
    (other) => other.id !== ownId && nameKey(other.name) === nameKey(name),
  );
  if (namesake) throw new Refusal('conflict', `There is already a projector named "${namesake.name}".`);
}

export async function changeShow(transaction: Transaction, change: ShowChange): Promise<void> {
  const { hiddenFromRound, wifiShown } = change;
  const facts = await transaction.facts();
  if (hiddenFromRound && !facts.event.hiddenFromRound) await forgetRevealedWinners(transaction, facts);
  if (hiddenFromRound) transaction.note(`Hid the results from round ${hiddenFromRound} on.`);
  if (hiddenFromRound === null) transaction.note('Showed all results.');
  if (wifiShown !== undefined)
    transaction.note(`Made the Wi-Fi's password ${wifiShown ? 'public' : 'private'}.`);
  await transaction.updateEvent(change);
}

export async function addProjector(transaction: Transaction, { name }: NewProjector): Promise<Created> {
  const facts = await transaction.facts();
  if (facts.projectors.all.length >= MAX_PROJECTORS)
    throw new Refusal('too-large', `An event can have ${MAX_PROJECTORS} projectors at most.`);
  checkNameIsFree(facts, name);
  const [id, position] = [transaction.newId(), (facts.projectors.all.at(-1)?.position ?? 0) + 1];
  transaction.note(`Added the projector ${name}.`);
  await transaction.insert('projectors', [
    { id, position, name, view: 'day', divisionId: null, chime: false },
  ]);
  return { id };
}

/** Projectors are switched all day and no data is lost by it, so this adds no line to the history. */
export async function steerProjector(
  transaction: Transaction,
  id: string,
  change: ProjectorChange,
): Promise<void> {
  const facts = await transaction.facts();
  found(facts.projectors.get(id), 'projector');
  if (change.divisionId) found(facts.divisions.get(change.divisionId), 'division');
  if (change.name) checkNameIsFree(facts, change.name, id);
  await transaction.unjournaled.update('projectors', id, change);
}

export async function removeProjector(transaction: Transaction, id: string): Promise<void> {
  const projector = found((await transaction.facts()).projectors.get(id), 'projector');
  transaction.note(`Removed the projector ${projector.name}.`);
  await transaction.remove('projectors', [projector]);
}
