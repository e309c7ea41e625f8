import { nameKey } from '../name-key';
import { seededRandom, shuffled } from '../random';
import { teamNames } from './team-names';

/** Three play at a table. */
export const DEFAULT_TEAM_SIZE = 3;
export const MAX_TEAM_SIZE = 10;

/** One row of a class list. Whatever the list does not give is empty. */
export interface Student {
  name: string;
  school: string;
  /** The class, homeroom or teacher. It keeps classmates together, and is never stored. */
  class: string;
  division: string;
}

export interface MadeTeam<Member extends Student = Student> {
  name: string;
  /** In the order of the list. */
  students: Member[];
}

export interface TeamMaking {
  /** From 1 to `MAX_TEAM_SIZE`. */
  size?: number;
  seed: string;
  /** What to name the teams from, such as `madeUpNames`. */
  names: readonly string[];
  /** Whether classmates stay together, or only schoolmates. Divisions are never mixed. */
  within?: 'class' | 'school';
  /** The names of teams that exist already. */
  taken?: readonly string[];
}

/**
 * Deals students into the fewest teams of at most `size`, which differ by one student at most within a class. Teams of
 * two take a third student rather than leave one alone. The same list and seed always give the same teams.
 */
export function makeTeams<Member extends Student>(
  students: readonly Member[],
  { size = DEFAULT_TEAM_SIZE, seed, names, within = 'class', taken }: TeamMaking,
): MadeTeam<Member>[] {
  if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE)
    throw new RangeError(`The size of a team must be a whole number from 1 to ${MAX_TEAM_SIZE}.`);
  const groups = new Map<string, { student: Member; place: number }[]>();
  for (const [place, student] of students.entries()) {
    const { division, school } = student;
    const key = JSON.stringify([division, school, within === 'class' ? student.class : ''].map(nameKey));
    const members = groups.get(key) ?? [];
    members.push({ student, place });
    groups.set(key, members);
  }

  const random = seededRandom(seed);
  const teams = [...groups.values()].flatMap((members) => {
    const deck = shuffled(members, random);
    const fewest = Math.ceil(deck.length / size);
    const count = size === 1 ? fewest : Math.min(fewest, Math.floor(deck.length / 2) || 1);
    const hands = Array.from({ length: count }, (): typeof deck => []);
    for (const [index, member] of deck.entries()) hands[index % count]?.push(member);
    return hands.map((hand) => hand.sort((x, y) => x.place - y.place).map(({ student }) => student));
  });
  return teamNames(names, teams.length, seed, taken).map((name, index) => ({
    name,
    students: teams[index] ?? [],
  }));
}

/** The team as a roster holds it. Its students become its players, whom only organizers see. */
export function asRosterTeam({ name, students }: MadeTeam): {
  name: string;
  schools: string[];
  division: string;
  players: string[];
  status: 'expected';
} {
  const schools = new Map<string, string>();
  for (const { school } of students)
    if (school !== '' && !schools.has(nameKey(school))) schools.set(nameKey(school), school);
  return {
    name,
    schools: [...schools.values()],
    division: students[0]?.division ?? '',
    players: students.map((student) => student.name),
    status: 'expected',
  };
}
