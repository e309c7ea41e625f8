// A team that has withdrawn holds no place. One of several schools holds a place of each.
import { LIMITS, type WaitsFor } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import { waitlistOf } from './entries';
import { hasStarted } from '../play/held-names';
import { teamsOf } from './schools';

export const entered = memoize((teams: readonly Team[]) =>
  teams.filter(({ status }) => status !== 'withdrawn'),
);

const byName = memoize(({ all }: Facts['teams']) => new Map(all.map((team) => [nameKey(team.name), team])));

export function teamNamed({ teams }: Facts, name: string): Team | undefined {
  return byName(teams).get(nameKey(name));
}

export function capOf({ event }: Facts, school: School): number | null {
  return school.cap ?? event.schoolCap ?? null;
}

/** Null where the division has no cap. */
export function placesLeft({ divisions, teams }: Facts, divisionId: string): number | null {
  const cap = divisions.get(divisionId)?.cap ?? null;
  return cap === null ? null : Math.max(0, cap - entered(teams.where('divisionId', divisionId)).length);
}

function schoolPlacesLeft(facts: Facts, schoolId: string): number | null {
  const school = facts.schools.get(schoolId);
  const cap = school ? capOf(facts, school) : null;
  return !school || cap === null ? null : Math.max(0, cap - entered(teamsOf(facts, school)).length);
}

/** The cap that one more team would go over. */
export function fullCap(
  facts: Facts,
  { schoolId, divisionId }: Pick<Entry, 'schoolId' | 'divisionId'>,
): 'school' | 'division' | null {
  if (schoolPlacesLeft(facts, schoolId) === 0) return 'school';
  return placesLeft(facts, divisionId ?? '') === 0 ? 'division' : null;
}

/** What keeps a team on the waitlist, or null if it can have a place now. */
export function waitsFor(facts: Facts, entry: Entry): WaitsFor | null {
  if (hasStarted(facts)) return 'organizer';
  const isStuck = teamNamed(facts, entry.name ?? '') !== undefined || facts.teams.all.length >= LIMITS.teams;
  return isStuck ? 'organizer' : fullCap(facts, entry);
}

/** The waitlisted teams that can have a place now, in order. A team that its school's cap keeps out holds up nobody behind it. */
export function nextInLine(facts: Facts): Entry[] {
  if (hasStarted(facts)) return [];
  const given = new Map<string, number>();
  const names = new Set<string>();
  const has = (id: string, places: number | null): boolean => (given.get(id) ?? 0) < (places ?? Infinity);
  return waitlistOf(facts).filter(({ name, schoolId, divisionId }) => {
    if (name === null || divisionId === null || teamNamed(facts, name) || names.has(nameKey(name)))
      return false;
    if (facts.teams.all.length + names.size >= LIMITS.teams) return false;
    if (!has(schoolId, schoolPlacesLeft(facts, schoolId)) || !has(divisionId, placesLeft(facts, divisionId)))
      return false;
    for (const id of [schoolId, divisionId]) given.set(id, (given.get(id) ?? 0) + 1);
    return names.add(nameKey(name));
  });
}
