import type { AwardChange, Created, NewAward, Places, Reveal, Spread, Winners } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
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
    throw new Refusal('too-large', msg('event-refusals.tooManyAwards', { most: MAX_CHOSEN_AWARDS }));
  const row = newAward(transaction, award, (chosen.at(-1)?.position ?? 0) + 1);
  transaction.note(msg('history.addedAward', { award: award.title }));
  await transaction.insert('awards', [row]);
  return { id: row.id };
}

export async function renameAward(
  transaction: Transaction,
  awardId: string,
  { title }: AwardChange,
): Promise<void> {
  const award = found((await transaction.facts()).awards.get(awardId), 'award');
  transaction.note(msg('history.renamedAward', { award: messageOf(award, 'title'), title }));
  await transaction.update('awards', awardId, { title, titleMessage: null });
}

export async function removeAward(transaction: Transaction, awardId: string): Promise<void> {
  const award = found((await transaction.facts()).awards.get(awardId), 'award');
  if (award.kind === 'place') throw new Refusal('conflict', msg('event-refusals.fewerPlaces'));
  transaction.note(msg('history.removedAward', { award: messageOf(award, 'title') }));
  await transaction.remove('awards', [award]);
}

export async function setPlaces(transaction: Transaction, { divisionId, count }: Places): Promise<void> {
  const { awards, divisions } = await transaction.facts();
  const division = found(divisions.get(divisionId), 'division');
  const places = awards.where('divisionId', divisionId).filter(({ kind }) => kind === 'place');
  transaction.note(msg('history.setPlaces', { division: messageOf(division, 'name'), count }));
  await transaction.remove('awards', places.slice(count));
  await transaction.insert('awards', placeAwards(transaction, divisionId, count).slice(places.length));
}

export async function setSpread(transaction: Transaction, { spread }: Spread): Promise<void> {
  transaction.note(msg(spread ? 'history.spread' : 'history.unspread'));
  await transaction.updateEvent({ spreadAwards: spread });
}

export async function chooseWinners(
  transaction: Transaction,
  awardId: string,
  { teamIds }: Winners,
): Promise<void> {
  const { awards, teams } = await transaction.facts();
  const award = found(awards.get(awardId), 'award');
  if (award.kind === 'place') throw new Refusal('conflict', msg('event-refusals.placesFollow'));
  const winners = [...new Set(teamIds)].map((id) => found(teams.get(id), 'team'));
  const outsider = winners.find(
    ({ id, divisionId }) => (award.divisionId ?? divisionId) !== divisionId && !award.teamIds.includes(id),
  );
  if (outsider)
    throw new Refusal(
      'conflict',
      msg('event-refusals.outsider', { team: outsider.name, award: messageOf(award, 'title') }),
    );
  transaction.note(msg('history.choseWinners', { award: messageOf(award, 'title') }));
  await transaction.update('awards', awardId, { teamIds: winners.map(({ id }) => id) });
}

export async function revealAwards(transaction: Transaction, { awardIds, revealed }: Reveal): Promise<void> {
  const facts = await transaction.facts();
  const awards = [...new Set(awardIds)].map((id) => found(facts.awards.get(id), 'award'));
  if (revealed && awards.length > 1 && awards.some((award) => restsOnHiddenResults(facts, award))) {
    throw new Refusal('conflict', msg('event-refusals.wouldReveal'));
  }
  transaction.note(msg(revealed ? 'history.revealed' : 'history.hid', { count: awards.length }));
  for (const { id } of awards) await setRevealed(transaction, facts, id, revealed);
}
