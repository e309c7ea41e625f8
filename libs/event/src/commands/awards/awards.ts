import type { AwardChange, Created, NewAward, Places, Reveal, Spread, Winners } from '@plunge/contracts';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { restsOnHiddenResults } from '../../queries/awards/winners';
import { newAward, placeAwards } from './default-awards';
import { setRevealed } from './reveal';

const MAX_CHOSEN_AWARDS = 200;

export async function addAward(transaction: Transaction, award: NewAward): Promise<Created> {
  const { awards, divisions } = await transaction.facts();
  if (award.divisionId !== null) found(divisions.get(award.divisionId), 'division');
  const chosen = awards.where('place', null);
  if (chosen.length >= MAX_CHOSEN_AWARDS)
    throw new Refusal(
      'too-large',
      `An event can have ${MAX_CHOSEN_AWARDS} awards at most, besides its places.`,
    );
  const row = newAward(transaction, award, (chosen.at(-1)?.position ?? 0) + 1);
  transaction.note(`Added the award ${award.title}.`);
  await transaction.insert('awards', [row]);
  return { id: row.id };
}

export async function renameAward(
  transaction: Transaction,
  awardId: string,
  { title }: AwardChange,
): Promise<void> {
  const award = found((await transaction.facts()).awards.get(awardId), 'award');
  transaction.note(`Renamed the award ${award.title} to ${title}.`);
  await transaction.update('awards', awardId, { title });
}

export async function removeAward(transaction: Transaction, awardId: string): Promise<void> {
  const award = found((await transaction.facts()).awards.get(awardId), 'award');
  if (award.kind === 'place')
    throw new Refusal('conflict', 'To give fewer places, change the number of places.');
  transaction.note(`Removed the award ${award.title}.`);
  await transaction.remove('awards', [award]);
}

export async function setPlaces(transaction: Transaction, { divisionId, count }: Places): Promise<void> {
  const { awards, divisions } = await transaction.facts();
  const { name } = found(divisions.get(divisionId), 'division');
  const places = awards.where('divisionId', divisionId).filter(({ kind }) => kind === 'place');
  transaction.note(`Set the number of places with an award in ${name} to ${count}.`);
  await transaction.remove('awards', places.slice(count));
  await transaction.insert('awards', placeAwards(transaction, divisionId, count).slice(places.length));
}

export async function setSpread(transaction: Transaction, { spread }: Spread): Promise<void> {
  transaction.note(
    spread ? 'Kept place winners off the shortlists.' : 'Let place winners onto the shortlists.',
  );
  await transaction.updateEvent({ spreadAwards: spread });
}

export async function chooseWinners(
  transaction: Transaction,
  awardId: string,
  { teamIds }: Winners,
): Promise<void> {
  const { awards, teams } = await transaction.facts();
  const award = found(awards.get(awardId), 'award');
  if (award.kind === 'place')
    throw new Refusal('conflict', 'Places follow the standings. To change one, correct a result.');
  const winners = [...new Set(teamIds)].map((id) => found(teams.get(id), 'team'));
  const outsider = winners.find(
    ({ id, divisionId }) => (award.divisionId ?? divisionId) !== divisionId && !award.teamIds.includes(id),
  );
  if (outsider)
    throw new Refusal('conflict', `${outsider.name} is not in the division that ${award.title} is for.`);
  transaction.note(`Chose the winners of ${award.title}.`);
  await transaction.update('awards', awardId, { teamIds: winners.map(({ id }) => id) });
}

export async function revealAwards(transaction: Transaction, { awardIds, revealed }: Reveal): Promise<void> {
  const facts = await transaction.facts();
  const awards = [...new Set(awardIds)].map((id) => found(facts.awards.get(id), 'award'));
  if (revealed && awards.length > 1 && awards.some((award) => restsOnHiddenResults(facts, award))) {
    throw new Refusal(
      'conflict',
      'These places would give away hidden results. Reveal them one at a time or in the ceremony, or show all results first.',
    );
  }
  transaction.note(
    `${revealed ? 'Revealed' : 'Hid'} ${awards.length === 1 ? 'an award' : `${awards.length} awards`}.`,
  );
  for (const { id } of awards) await setRevealed(transaction, facts, id, revealed);
}
