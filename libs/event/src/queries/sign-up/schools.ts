// Teams and monitors belong to a school by its name.
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Monitor, Team } from '../../model/row-types';
import type { School } from '../../model/sign-up-rows';

interface Member {
  schools: readonly string[];
}

export const schoolKeys = memoize(({ schools }: Member) =>
  [...new Set(schools.map(nameKey))].filter(Boolean),
);

const bySchool = memoize(({ all }: { all: readonly Member[] }) => {
  const groups = new Map<string, Member[]>();
  for (const member of all)
    for (const key of schoolKeys(member)) {
      const group = groups.get(key);
      if (group) group.push(member);
      else groups.set(key, [member]);
    }
  return groups;
});

const byName = memoize(({ all }: Facts['schools']) => new Map(all.map((row) => [nameKey(row.name), row])));

export function schoolNamed({ schools }: Pick<Facts, 'schools'>, name: string): School | undefined {
  return byName(schools).get(nameKey(name));
}

/** Those that have withdrawn too, and those that it shares with other schools. */
export function teamsOf({ teams }: Pick<Facts, 'teams'>, { name }: Pick<School, 'name'>): readonly Team[] {
  return (bySchool(teams).get(nameKey(name)) ?? []) as Team[];
}

export function monitorsOf({ monitors }: Facts, { name }: School): readonly Monitor[] {
  return (bySchool(monitors).get(nameKey(name)) ?? []) as Monitor[];
}

export function isShared(member: Member): boolean {
  return schoolKeys(member).length > 1;
}

export function belongsTo(member: Member, { name }: Pick<School, 'name'>, { alone = false } = {}): boolean {
  return schoolKeys(member).includes(nameKey(name)) && !(alone && isShared(member));
}

/** The schools that these teams name and that have no row, each as it is first spelled. */
export function missingSchools(teams: readonly Member[], schools: readonly { name: string }[]): string[] {
  const known = new Set(['', ...schools.map(({ name }) => nameKey(name))]);
  const names = new Set(teams.flatMap((team) => team.schools));
  return [...names].filter((name) => !known.has(nameKey(name)) && known.add(nameKey(name)));
}
