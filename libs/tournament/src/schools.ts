import { nameKey } from './name-key';

/** For each school, the positions of those who belong to it. A blank is no school. */
export function membersBySchool(
  members: readonly { schools?: readonly string[] }[],
): Map<string, Set<number>> {
  const bySchool = new Map<string, Set<number>>();
  const keys = new Map<string, string>();
  members.forEach(({ schools = [] }, index) => {
    for (const school of schools) {
      const key = keys.get(school) ?? nameKey(school);
      keys.set(school, key);
      if (key) bySchool.set(key, (bySchool.get(key) ?? new Set<number>()).add(index));
    }
  });
  return bySchool;
}

export function sharedSchool(ours: readonly string[], theirs: readonly string[]): string | undefined {
  const keys = theirs.map(nameKey).filter(Boolean);
  return ours.find((school) => keys.includes(nameKey(school)));
}
