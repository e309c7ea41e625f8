// The rows of the schools that teams name.
import { LIMITS, type Contact, type NewSchool, type NewTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { sameValue } from '../../model/journal';
import { found, Refusal } from '../../model/refusal';
import type { NewRow } from '../../model/row-types';
import type { School } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { mergeContacts } from '../../queries/sign-up/contacts';
import { missingSchools, schoolKeys, schoolNamed, teamsOf } from '../../queries/sign-up/schools';

/** Keeps a school even when no team names it, as one with a link or contacts must be. */
export async function keepSchool(transaction: Transaction, schoolId: string): Promise<void> {
  const school = found((await transaction.facts()).schools.get(schoolId), 'school');
  if (school.implied) await transaction.unjournaled.update('schools', schoolId, { implied: null });
}

/** Adds a row for each school that a team names, and removes each that was there for no other reason. No undo sees either. */
export async function followTeams(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  const unused = facts.schools.where('implied', true).filter((school) => teamsOf(facts, school).length === 0);
  await transaction.unjournaled.remove('schools', unused);
  const missing = missingSchools(facts.teams.all, facts.schools.all);
  if (missing.length === 0) return;
  await transaction.unjournaled.insert(
    'schools',
    missing.map((name) => ({ id: transaction.newId(), name, implied: true })),
  );
}

interface Saved {
  id: string;
  name: string;
  outcome: 'new' | 'changed' | 'same';
}

/** Adds the schools that are new, and gives the others what the list adds to them. One that is listed twice is saved once. */
export async function saveSchools(transaction: Transaction, list: readonly NewSchool[]): Promise<Saved[]> {
  const facts = await transaction.facts();
  const rows = new Map<string, NewRow<School> & { contacts: Contact[] }>();
  for (const { name, contacts = [], language } of list) {
    const was: NewRow<School> = rows.get(nameKey(name)) ??
      schoolNamed(facts, name) ?? { id: transaction.newId(), name };
    rows.set(nameKey(name), {
      id: was.id,
      name: was.name,
      contacts: mergeContacts(was.contacts ?? [], contacts),
      language: language ?? was.language ?? null,
    });
  }
  if (rows.has('')) throw new Refusal('bad-input', msg('entry-refusals.blankName'), ['name']);
  const added = [...rows.values()].filter(({ id }) => !facts.schools.get(id));
  if (added.length > 0 && facts.schools.all.length + added.length > LIMITS.schools)
    throw new Refusal('too-large', msg('event-refusals.tooManySchools', { most: LIMITS.schools }));
  if (added.length > 0) await transaction.insert('schools', added);

  const saved: Saved[] = [];
  for (const { id, name, contacts, language } of rows.values()) {
    const was = facts.schools.get(id);
    const isChanged = was && !sameValue([was.contacts ?? [], was.language], [contacts, language]);
    if (was?.implied) await transaction.unjournaled.update('schools', id, { implied: null });
    if (isChanged) await transaction.update('schools', id, { contacts, language });
    saved.push({ id, name, outcome: !was ? 'new' : isChanged ? 'changed' : 'same' });
  }
  return saved;
}

/** Gives a roster's coaches to their schools, and says how many gained any. With several schools there is no telling whose a coach is. */
export async function takeCoaches(
  transaction: Transaction,
  teams: readonly Pick<NewTeam, 'schools' | 'coaches'>[],
): Promise<number> {
  const list = teams.flatMap((team) => {
    const [contacts, name] = [mergeContacts([], team.coaches ?? []), team.schools.find(nameKey)];
    return name && contacts.length > 0 && schoolKeys(team).length === 1 ? { name, contacts } : [];
  });
  if (list.length === 0) return 0;
  return (await saveSchools(transaction, list)).filter(({ outcome }) => outcome !== 'same').length;
}
