// Which of an event's teams each row of a list is about.
import type { NewTeam } from '@plunge/contracts';
import { MAX_NAME_LENGTH, nameKey } from '@plunge/tournament';

type Known = Pick<NewTeam, 'name' | 'schools' | 'players'>;

export interface Matched<Team> {
  listed: NewTeam;
  /** None for a new team. */
  team?: Team;
  /** Another school's team, whose name the list gave to this one. */
  namesake?: Team;
}

function allDiffer(one: readonly string[], other: readonly string[]): boolean {
  const keys = new Set(one.map(nameKey));
  return one.length > 0 && other.length > 0 && !other.some((name) => keys.has(nameKey(name)));
}

function ledBySchool({ name, schools: [school = ''] }: Known): string {
  return nameKey(name).startsWith(nameKey(school)) ? name : `${school} ${name}`;
}

const setOf = (names: readonly string[]): string[] => names.map(nameKey).sort();

/** What stays the same when a team is renamed. An empty key tells nothing. */
const MARKS: ((team: Known) => string)[] = [
  // A name gains its school's in front when a second school's team takes it too.
  (team) => (team.schools.length > 0 ? nameKey(ledBySchool(team)) : ''),
  ({ schools, players }) => (players.length > 0 ? JSON.stringify([setOf(schools), setOf(players)]) : ''),
];

/** The items by their keys. A key that several items share is ambiguous, and finds none. */
function byOwnKey<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item | null> {
  const found = new Map<string, Item | null>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== '') found.set(key, found.has(key) ? null : item);
  }
  return found;
}

/**
 * `isRemoved` tells whether a team goes if it is not in the list, which frees its name. `isOwn` is for one school's
 * list, which is about no other team, whatever its name.
 */
export function matchTeams<Team extends Known>(
  teams: readonly Team[],
  list: readonly NewTeam[],
  isRemoved: (team: Team) => boolean,
  isOwn?: (team: Team) => boolean,
): { matched: Matched<Team>[]; missing: Team[] } {
  const byName = new Map(teams.map((team) => [nameKey(team.name), team]));
  const missing = new Set(isOwn ? teams.filter(isOwn) : teams);
  const isAnothers = (team: Team, listed: NewTeam): boolean =>
    isOwn ? !isOwn(team) : allDiffer(team.schools, listed.schools) && allDiffer(team.players, listed.players);
  const matched = list.map((listed): Matched<Team> => {
    const team = byName.get(nameKey(listed.name));
    if (!team || !isAnothers(team, listed)) return { listed, team };
    const name = [...`${listed.schools[0]} ${listed.name}`].slice(0, MAX_NAME_LENGTH).join('').trim();
    const led = byName.get(nameKey(name));
    return { listed: { ...listed, name }, team: led && missing.has(led) ? led : undefined, namesake: team };
  });

  for (const { team } of matched) if (team) missing.delete(team);
  for (const mark of MARKS) {
    const unclaimed = byOwnKey([...missing], mark);
    const unmatched = matched.filter(({ team }) => !team);
    for (const [key, row] of byOwnKey(unmatched, ({ listed }) => mark(listed))) {
      const team = unclaimed.get(key);
      if (!row || !team) continue;
      row.team = team;
      missing.delete(team);
    }
  }
  return {
    matched: matched.map(({ namesake, ...row }, index) =>
      namesake && missing.has(namesake) && isRemoved(namesake)
        ? { ...row, listed: list[index] ?? row.listed }
        : { ...row, namesake },
    ),
    missing: [...missing],
  };
}
