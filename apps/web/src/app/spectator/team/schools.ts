import { nameKey } from '@plunge/tournament';

interface OfSchools {
  schools: readonly string[];
}

export function isOfSchool({ schools }: OfSchools, school: string): boolean {
  return schools.some((own) => nameKey(own) === nameKey(school));
}

/** Each school once, however its teams spell it, in order of name. */
export function schoolsOf(teams: readonly OfSchools[]): string[] {
  const spellings = new Map(
    teams.flatMap(({ schools }) => schools.map((school) => [nameKey(school), school])),
  );
  return [...spellings.values()].sort((one, other) => one.localeCompare(other, 'en'));
}
