import { LIMITS, type NewTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { DEFAULT_DIVISION, nameKey } from '@plunge/tournament';
import { Refusal } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { ensureTables } from '../play/add-tables';
import { freezeFinishedStages } from '../play/freeze-stages';
import { ensureDivisions, nameFirstDivision } from './divisions';
import { followTeams, takeCoaches } from './school-rows';

/** Refuses the first of the new names that is taken, or that comes twice. */
export function checkNamesAreFree(existing: readonly Team[], names: readonly string[]): void {
  const taken = new Map(
    existing.map(({ name }) => [nameKey(name), msg('event-refusals.teamNameTaken', { name })]),
  );
  for (const [index, name] of names.entries()) {
    const clash = taken.get(nameKey(name));
    if (clash) throw new Refusal('conflict', clash);
    taken.set(nameKey(name), msg('event-refusals.teamNameTwice', { name, position: index + 1 }));
  }
}

/** Adds teams, with the divisions, schools and tables that they need. */
export async function enroll(transaction: Transaction, newTeams: readonly NewTeam[]): Promise<void> {
  const { teams, divisions } = await transaction.facts();
  if (teams.all.length + newTeams.length > LIMITS.teams)
    throw new Refusal('too-large', msg('event-refusals.tooManyTeams', { most: LIMITS.teams }));
  checkNamesAreFree(
    teams.all,
    newTeams.map(({ name }) => name),
  );

  await freezeFinishedStages(transaction);
  const [only, ...others] = divisions.all;
  const unnamed = only && others.length === 0 ? only.name : DEFAULT_DIVISION;
  const names = newTeams.map(({ division }) => division || unnamed);
  await nameFirstDivision(transaction, names);
  const idOf = await ensureDivisions(transaction, names.length > 0 ? names : [unnamed]);
  const last = teams.all.at(-1)?.position ?? 0;
  await transaction.insert(
    'teams',
    newTeams.map(({ name, schools, players, status, division }, index) => ({
      ...{ name, schools, players, status },
      id: transaction.newId(),
      divisionId: idOf(division || unnamed),
      position: last + index + 1,
    })),
  );
  await takeCoaches(transaction, newTeams);
  await followTeams(transaction);
  await ensureTables(transaction);
}
