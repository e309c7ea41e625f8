import type { NewSchools, SchoolChange } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { monitorsOf, schoolNamed, teamsOf } from '../../queries/sign-up/schools';
import { keepSchool, saveSchools } from '../teams/school-rows';

/** Gives each school of the list once, whether it is new or not. */
export async function addSchools(
  transaction: Transaction,
  { schools }: NewSchools,
): Promise<{ id: string; name: string }[]> {
  const saved = await saveSchools(transaction, schools);
  for (const outcome of ['new', 'changed'] as const) {
    const { length: count, 0: first } = saved.filter((school) => school.outcome === outcome);
    if (first)
      transaction.note(
        msg(`entry-history.schools.${outcome}`, { count, school: count > 1 ? '' : first.name }),
      );
  }
  return saved.map(({ id, name }) => ({ id, name }));
}

export async function changeSchool(
  transaction: Transaction,
  schoolId: string,
  change: SchoolChange,
): Promise<void> {
  const facts = await transaction.facts();
  const school = found(facts.schools.get(schoolId), 'school');
  const { name = school.name, contacts } = change;
  if (nameKey(name) === '') throw new Refusal('bad-input', msg('entry-refusals.blankName'), ['name']);
  const namesake = schoolNamed(facts, name) ?? school;
  if (namesake !== school)
    throw new Refusal('conflict', msg('event-refusals.schoolNameTaken', { name: namesake.name }), ['name']);
  transaction.note(
    name === school.name
      ? msg('entry-history.schools.changed', { count: 1, school: name })
      : msg('entry-history.renamedSchool', { school: school.name, name }),
  );
  await keepSchool(transaction, schoolId);
  await transaction.update('schools', schoolId, {
    ...change,
    ...(contacts && { contacts: contacts.filter((contact) => Object.values(contact).some(Boolean)) }),
  });
  if (name === school.name) return;
  const renamed = (names: string[]): { schools: string[] } => ({
    schools: [...new Set(names.map((each) => (nameKey(each) === nameKey(school.name) ? name : each)))],
  });
  for (const { id, schools } of teamsOf(facts, school))
    await transaction.update('teams', id, renamed(schools));
  for (const { id, schools } of monitorsOf(facts, school))
    await transaction.update('monitors', id, renamed(schools));
}

/** Its waitlisted teams and requests go with it. */
export async function removeSchool(transaction: Transaction, schoolId: string): Promise<void> {
  const facts = await transaction.facts();
  const school = found(facts.schools.get(schoolId), 'school');
  if (teamsOf(facts, school).length > 0)
    throw new Refusal('conflict', msg('event-refusals.schoolHasTeams', { school: school.name }));
  transaction.note(msg('entry-history.removedSchool', { school: school.name }));
  await transaction.remove('entries', facts.entries.where('schoolId', schoolId));
  await transaction.remove('schools', [school]);
}
