// What the public may see, what each projector shows of it, and the language of printouts.
import type { Created, NewProjector, ProjectorChange, ShowChange } from '@plunge/contracts';
import { LANGUAGE_NAMES, msg } from '@plunge/i18n';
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
  if (namesake) throw new Refusal('conflict', msg('show.nameTaken', { name: namesake.name }));
}

export async function changeShow(transaction: Transaction, change: ShowChange): Promise<void> {
  const { hiddenFromRound, wifiShown, printLanguage } = change;
  const facts = await transaction.facts();
  if (hiddenFromRound && !facts.event.hiddenFromRound) await forgetRevealedWinners(transaction, facts);
  if (hiddenFromRound) transaction.note(msg('show.hidResults', { round: hiddenFromRound }));
  if (hiddenFromRound === null) transaction.note(msg('show.showedResults'));
  if (wifiShown !== undefined) transaction.note(msg(wifiShown ? 'show.showedPassword' : 'show.hidPassword'));
  if (printLanguage)
    transaction.note(msg('show.setPrintLanguage', { language: LANGUAGE_NAMES[printLanguage] }));
  if (printLanguage === null) transaction.note(msg('show.clearedPrintLanguage'));
  await transaction.updateEvent(change);
}

export async function addProjector(transaction: Transaction, { name }: NewProjector): Promise<Created> {
  const facts = await transaction.facts();
  if (facts.projectors.all.length >= MAX_PROJECTORS)
    throw new Refusal('too-large', msg('show.tooManyProjectors', { most: MAX_PROJECTORS }));
  checkNameIsFree(facts, name);
  const [id, position] = [transaction.newId(), (facts.projectors.all.at(-1)?.position ?? 0) + 1];
  transaction.note(msg('show.addedProjector', { name }));
  await transaction.insert('projectors', [
    { id, position, name, view: 'day', divisionId: null, chime: false, language: null },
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
  transaction.note(msg('show.removedProjector', { name: projector.name }));
  await transaction.remove('projectors', [projector]);
}
