import type { DeskTeam } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { finder } from '../../../ui/name-search';

export interface School {
  /** Empty for the teams that have none. */
  name: string;
  teams: DeskTeam[];
}

const ORDER = new Intl.Collator('en', { numeric: true });

/** A mixed team is under each of its schools, since it may arrive with either. */
export function bySchool(teams: readonly DeskTeam[]): School[] {
  const schools = new Map<string, School>();
  for (const team of teams.toSorted((one, other) => ORDER.compare(one.name, other.name))) {
    for (const name of team.schools.length > 0 ? team.schools : ['']) {
      const school = schools.get(nameKey(name)) ?? { name, teams: [] };
      if (!school.teams.includes(team)) school.teams.push(team);
      schools.set(nameKey(name), school);
    }
  }
  return [...schools.values()].sort(
    (one, other) => Number(!one.name) - Number(!other.name) || ORDER.compare(one.name, other.name),
  );
}

export function matching(schools: readonly School[], typed: string): School[] {
  const found = finder(typed);
  return schools
    .map(({ name, teams }) => ({
      name,
      teams: found([name]) ? teams : teams.filter((team) => found([team.name])),
    }))
    .filter(({ teams }) => teams.length > 0);
}

/** Whom Enter checks in: the one team that was typed, or the one school. Nobody, while it could mean several. */
export function meantBy(
  shown: readonly School[],
  typed: string,
): { teams: DeskTeam[]; school?: string } | undefined {
  if (!typed.trim()) return undefined;
  const teams = [...new Set(shown.flatMap((school) => school.teams))];
  const exact = teams.filter(({ name }) => nameKey(name) === nameKey(typed));
  if (exact.length === 1 || teams.length === 1) return { teams: exact.length === 1 ? exact : teams };
  const [school, ...others] = shown.filter(({ name }) => finder(typed)([name]));
  return school && others.length === 0 && school.teams.length === teams.length
    ? { teams, school: school.name }
    : undefined;
}
