import { MAX_TEAMS } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { Problems } from '../file-refusal';
import type { Reading } from '../header';
import { openFile } from '../open-file';
import type { ReadTeamsOptions } from './layout';
import type { ListedTeam } from './listed-team';
import { type ListedStudent, readStudents } from './read-students';
import { firstFew } from './row-notes';
import { looksLikeDate } from './row-values';
import { teamsFrom } from './same-name';
import { teamLayout } from './team-layout';
import { readTeamRows, tooManyTeams } from './team-rows';

export interface TeamsFile {
  /** None for a list of people, unless its names are said to be teams. */
  teams: (ListedTeam & { row: number })[];
  /** Why the list looks like people, if it does. */
  people?: string;
  students?: ListedStudent[];
  warnings: string[];
  reading: Reading;
}

/** What UTF-8 looks like once a program has read it as Windows-1252, and the mark for a lost letter. */
const GARBLED = /Ã[\u00a1-\u00bf]|â€|\ufffd/;

/** Reads a teams file or a list of students whole, or throws a `FileRefusal`. */
export async function readTeams(bytes: Uint8Array, options: ReadTeamsOptions = {}): Promise<TeamsFile> {
  const grids = await openFile(bytes, options.encoding ?? (options.typed ? 'UTF-8' : undefined));
  const layout = await teamLayout(grids, options);
  const { people, reading } = layout;
  const problems = new Problems(reading);

  if (layout.ofStudents) {
    const { students, warnings } = await readStudents(layout, problems);
    problems.refuseIfAny();
    const doubts = [...garbled(students, ({ name, school }) => name + school), ...dates(students)];
    return { teams: [], people, students, warnings: [...layout.warnings, ...warnings, ...doubts], reading };
  }

  const rows = await readTeamRows(layout, problems);
  const merged = teamsFrom(rows, problems);
  problems.refuseIfAny();
  const past = merged.teams[MAX_TEAMS];
  if (past) throw tooManyTeams(past.row);
  const teams = merged.teams.map(({ name, schools, division, players, status, row }) => ({
    name,
    schools,
    division,
    players,
    status,
    row,
  }));
  const warnings = [...layout.warnings, ...rows.warnings, ...merged.warnings, ...teamDoubts(teams)];
  return { teams, people, warnings, reading };
}

function garbled<T extends { row: number }>(rows: readonly T[], textOf: (row: T) => string): string[] {
  const first = rows.find((row) => GARBLED.test(textOf(row)));
  return first
    ? [`Row ${first.row} seems to have garbled letters. Choose another encoding, or retype them.`]
    : [];
}

function dates(rows: readonly { row: number; division: string }[]): string[] {
  const firstRows = new Map(rows.toReversed().map(({ division, row }) => [division, row]));
  const warnings = [...firstRows]
    .filter(([division]) => looksLikeDate(division))
    .sort(([, a], [, b]) => a - b)
    .map(
      ([division, row]) =>
        `Row ${row} has the division ${quoted(division)}, which looks like a date. Did Excel change something like "3-5"? If so, type it as "Grades 3-5".`,
    );
  return firstFew(warnings, 'divisions look like dates.');
}

function teamDoubts(teams: TeamsFile['teams']): string[] {
  const warnings = teams.length === 0 ? ['There are no teams under the header.'] : [];
  warnings.push(...garbled(teams, ({ name, schools }) => name + schools.join()), ...dates(teams));
  const last = teams.at(-1);
  if (last && /^(grand )?totals?\b/i.test(last.name)) {
    warnings.push(`Row ${last.row}, ${quoted(last.name)}, was read as a team. Remove it if it is not one.`);
  }
  const undivided = teams.filter(({ division }) => division === '');
  if (undivided[0] && undivided.length < teams.length) {
    const others = undivided.length > 1 ? `and ${undivided.length - 1} more have` : 'has';
    warnings.push(`Row ${undivided[0].row} ${others} no division.`);
  }
  return warnings;
}
