// The teams that a teacher is making from a class list, before anything is saved.
import { msg, type Message } from '@plunge/i18n';
import {
  makeTeams,
  nameKey,
  teamNames,
  type MadeTeam,
  type Student,
  type TeamMaking,
} from '@plunge/tournament';

/** A student with a key that outlasts edits to the rest of the list. */
export type KeyedStudent = Student & { key: string };

export interface ClassTeams {
  teams: MadeTeam<KeyedStudent>[];
  absent: KeyedStudent[];
}

/** The index of a team, or the absent. */
export type Place = number | 'absent';

export const NO_TEAMS: ClassTeams = { teams: [], absent: [] };

function classKey({ division, school, class: room }: Student, within: TeamMaking['within']): string {
  return JSON.stringify([division, school, within === 'school' ? '' : room].map(nameKey));
}

/** Two students may have one name, even in one class. */
export function keyed(students: readonly Student[]): KeyedStudent[] {
  const seen = new Map<string, number>();
  return students.map((student) => {
    const key = `${classKey(student, 'class')} ${nameKey(student.name)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { ...student, key: `${key} ${seen.get(key)}` };
  });
}

/** Deals again everyone who is not absent. The teams keep their names. */
export function dealt(
  { teams, absent }: ClassTeams,
  students: readonly KeyedStudent[],
  making: TeamMaking,
): ClassTeams {
  const away = new Set(absent.map(({ key }) => key));
  const names = teams.map(({ name }) => name);
  const made = makeTeams(
    students.filter(({ key }) => !away.has(key)),
    { ...making, taken: [...(making.taken ?? []), ...names] },
  );
  return {
    teams: made.map((team, index) => ({ ...team, name: names[index] ?? team.name })),
    absent: students.filter(({ key }) => away.has(key)),
  };
}

/** Keeps everyone's place after the list has been edited. A new student joins a team of their class that has room, or starts one. */
export function carriedOver(
  old: ClassTeams,
  students: readonly KeyedStudent[],
  making: Required<TeamMaking>,
): ClassTeams {
  const unplaced = new Map(students.map((student) => [student.key, student]));
  const stillListed = (members: readonly KeyedStudent[]): KeyedStudent[] =>
    members.flatMap(({ key }) => {
      const student = unplaced.get(key);
      unplaced.delete(key);
      return student ?? [];
    });
  const teams = old.teams.map(({ name, students: members }) => ({ name, students: stillListed(members) }));
  const absent = stillListed(old.absent);
  const classOf = (student: Student): string => classKey(student, making.within);
  const rest = [...unplaced.values()].filter((student) => {
    const team = teams.find(
      ({ students: [first], students: { length } }) =>
        first && length < making.size && classOf(first) === classOf(student),
    );
    team?.students.push(student);
    return !team;
  });
  const taken = [...making.taken, ...teams.map(({ name }) => name)];
  // A team that was empty before this edit is one that the teacher is about to fill.
  const kept = teams.filter((team, index) => team.students.length > 0 || !old.teams[index]?.students.length);
  return { teams: [...kept, ...makeTeams(rest, { ...making, taken })], absent };
}

export function moved({ teams, absent }: ClassTeams, student: KeyedStudent, to: Place): ClassTeams {
  const at = (place: Place, members: readonly KeyedStudent[]): KeyedStudent[] => [
    ...members.filter(({ key }) => key !== student.key),
    ...(place === to ? [student] : []),
  ];
  return {
    teams: teams.map(({ name, students }, index) => ({ name, students: at(index, students) })),
    absent: at('absent', absent),
  };
}

export function withEmptyTeam(board: ClassTeams, { names, seed, taken = [] }: TeamMaking): ClassTeams {
  const [name = ''] = teamNames(names, 1, seed, [...taken, ...board.teams.map((team) => team.name)]);
  return { ...board, teams: [...board.teams, { name, students: [] }] };
}

/** For each team, why its name cannot be saved, if there is a reason. A team with no students is not saved. */
export function nameFaults({ teams, absent }: ClassTeams, taken: readonly string[]): (Message | undefined)[] {
  const used = new Set(taken.map(nameKey));
  const words = (text: string): string[] => nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const fullNames = new Set(
    [...teams.flatMap(({ students }) => students), ...absent]
      .map(({ name }) => words(name).sort().join(' '))
      .filter((name) => name.includes(' ')),
  );
  const namesAStudent = (parts: string[]): boolean =>
    parts.some((_, from) =>
      [2, 3, 4].some((count) =>
        fullNames.has(
          parts
            .slice(from, from + count)
            .sort()
            .join(' '),
        ),
      ),
    );
  return teams.map(({ name, students }) => {
    if (students.length === 0) return undefined;
    if (nameKey(name) === '') return msg('roster.nameMissing');
    if (used.has(nameKey(name))) return msg('roster.nameTaken');
    used.add(nameKey(name));
    return namesAStudent(words(name)) ? msg('roster.nameHasStudent') : undefined;
  });
}
