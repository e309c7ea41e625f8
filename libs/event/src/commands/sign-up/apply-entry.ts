// How what a coach typed becomes a team, or changes one: at once, off the waitlist, or by the organizer's answer.
import { LIMITS, type EntryFields } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import type { Entry } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { teamNamed } from '../../queries/sign-up/caps';
import { fieldsOf, isWaitlisted, waitlistOf } from '../../queries/sign-up/entries';
import { ensureTables } from '../play/add-tables';
import { freezeFinishedStages } from '../play/freeze-stages';
import { changeTeams, hasBeenPaired, removeTeams } from '../teams/edit-teams';

/** A waitlisted team's name is kept for it. The refusal quotes only what was typed, since the other name may be held. */
export function checkNameIsFree(facts: Facts, name: string, ownId?: string): void {
  if (nameKey(name) === '') throw new Refusal('bad-input', msg('entry-refusals.blankName'), ['name']);
  const holder =
    teamNamed(facts, name) ?? waitlistOf(facts).find((entry) => nameKey(entry.name ?? '') === nameKey(name));
  if (holder && holder.id !== ownId)
    throw new Refusal('conflict', msg('entry-refusals.nameTaken', { name }), ['name']);
}

/** Behind all that are in line, and all that an undo may bring back. */
export function lastInLine({ version }: Transaction, { entries }: Facts): number {
  return Math.max(version, (entries.all.at(-1)?.position ?? 0) + 1);
}

export async function makeTeams(
  transaction: Transaction,
  newTeams: readonly (EntryFields & { id: string; schoolId: string })[],
): Promise<void> {
  const { teams, schools } = await transaction.facts();
  if (teams.all.length + newTeams.length > LIMITS.teams)
    throw new Refusal('too-large', msg('entry-refusals.eventFull'));
  await freezeFinishedStages(transaction);
  const last = teams.all.at(-1)?.position ?? 0;
  await transaction.insert(
    'teams',
    newTeams.map(({ id, schoolId, name, players, divisionId, accessNeed }, index) => ({
      ...{ id, name, players, divisionId },
      position: last + index + 1,
      schools: [found(schools.get(schoolId), 'school').name],
      status: 'expected' as const,
      accessNeed: accessNeed || null,
      heldName: name,
    })),
  );
  await ensureTables(transaction);
}

export async function givePlaces(transaction: Transaction, waitlisted: readonly Entry[]): Promise<void> {
  await transaction.remove('entries', waitlisted);
  await makeTeams(
    transaction,
    waitlisted.map((entry) => ({ id: entry.id, schoolId: entry.schoolId, ...fieldsOf(entry) })),
  );
}

/** A waitlisted team that changes division goes to the back of the line. */
export async function applyChange(
  transaction: Transaction,
  team: Team | Entry,
  change: Partial<EntryFields>,
): Promise<void> {
  const facts = await transaction.facts();
  const { name = fieldsOf(team).name, divisionId, ...rest } = change;
  const isRenamed = name !== team.name;
  if (isRenamed) checkNameIsFree(facts, name, team.id);
  const moves = divisionId !== undefined && divisionId !== team.divisionId;
  if (isWaitlisted(team)) {
    const moved = moves && { divisionId, position: lastInLine(transaction, facts) };
    return transaction.update('entries', team.id, { ...rest, name, teamName: name, ...moved });
  }
  const moved = moves && { division: found(facts.divisions.get(divisionId), 'division').name };
  if (isRenamed) await transaction.update('teams', team.id, { name, heldName: name });
  await changeTeams(transaction, [{ team, change: { ...rest, ...moved } }]);
}

/** A team that has not been in a published round leaves no trace, and frees its name. */
export async function applyWithdrawal(transaction: Transaction, team: Team | Entry): Promise<void> {
  if (isWaitlisted(team)) return transaction.remove('entries', [team]);
  if (!hasBeenPaired(await transaction.facts(), team)) return removeTeams(transaction, [team]);
  return changeTeams(transaction, [{ team, change: { status: 'withdrawn' } }]);
}

/** All that is kept for the coach to see is what was asked of which team, and the answer. */
export function closeRequest(transaction: Transaction, { id }: Entry, accepted: boolean): Promise<void> {
  return transaction.update('entries', id, {
    state: accepted ? 'accepted' : 'declined',
    ...{ teamId: null, basis: null, players: null, divisionId: null, accessNeed: null },
  });
}
