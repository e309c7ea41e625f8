import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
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
  peopleMessage?: Message;
  /** The school whose template this is. */
  school?: string;
  students?: ListedStudent[];
  warnings: string[];
  warningsMessage: Message[];
  reading: Reading;
}

/** What UTF-8 looks like once a program has read it as Windows-1252, and the mark for a lost letter. */
const GARBLED = /Ã[\u00a1-\u00bf]|â€|\ufffd/;

/** Reads a teams file or a list of students whole, or throws a `FileRefusal`. */
export async function readTeams(bytes: Uint8Array, options: ReadTeamsOptions = {}): Promise<TeamsFile> {
  const grids = await openFile(bytes, options.encoding ?? (options.typed ? 'UTF-8' : undefined));
  const layout = await teamLayout(grids, options);
  const { reading } = layout;
  const people = layout.people && worded('people', layout.people);
  const problems = new Problems(reading);

  if (layout.ofStudents) {
    const { students, warnings } = await readStudents(layout, problems);
    problems.refuseIfAny();
    const doubts = [...garbled(students, ({ name, school }) => name + school), ...dates(students)];
    return {
      teams: [],
      ...people,
      students,
      ...worded('warnings', [...layout.warnings, ...warnings, ...doubts]),
      reading,
    };
  }

  const rows = await readTeamRows(layout, problems);
  const merged = teamsFrom(rows, problems);
  problems.refuseIfAny();
  const past = merged.teams[MAX_TEAMS];
  if (past) throw tooManyTeams(past.row);
  const teams = merged.teams.map(({ name, schools, division, players, status, coaches = [], row }) => ({
    name,
    schools,
    division,
    players,
    status,
    ...(coaches.length > 0 && { coaches }),
    row,
  }));
  const warnings = [...layout.warnings, ...rows.warnings, ...merged.warnings, ...teamDoubts(teams)];
  return {
    teams,
    ...people,
    ...(layout.school !== undefined && { school: layout.school }),
    ...worded('warnings', warnings),
    reading,
  };
}

function garbled<T extends { row: number }>(rows: readonly T[], textOf: (row: T) => string): Message[] {
  const first = rows.find((row) => GARBLED.test(textOf(row)));
  return first ? [msg('reading.teams.garbled', { row: first.row })] : [];
}

function dates(rows: readonly { row: number; division: string }[]): Message[] {
  const firstRows = new Map(rows.toReversed().map(({ division, row }) => [division, row]));
  const warnings = [...firstRows]
    .filter(([division]) => looksLikeDate(division))
    .sort(([, a], [, b]) => a - b)
    .map(([division, row]) => msg('reading.teams.dateDivision', { row, division: quoted(division) }));
  return firstFew(warnings, 'reading.more.dates');
}

function teamDoubts(teams: TeamsFile['teams']): Message[] {
  const warnings = teams.length === 0 ? [msg('reading.teams.none')] : [];
  warnings.push(...garbled(teams, ({ name, schools }) => name + schools.join()), ...dates(teams));
  const last = teams.at(-1);
  if (last && /^(grand )?totals?\b/i.test(last.name)) {
    warnings.push(msg('reading.teams.totalAsTeam', { row: last.row, team: quoted(last.name) }));
  }
  const undivided = teams.filter(({ division }) => division === '');
  if (undivided[0] && undivided.length < teams.length) {
    warnings.push(msg('reading.teams.noDivision', { row: undivided[0].row, others: undivided.length - 1 }));
  }
  return warnings;
}
