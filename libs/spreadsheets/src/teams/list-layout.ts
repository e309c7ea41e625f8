import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { cellText, tidy } from '../cell-text';
import { columnLetter, type Grid } from '../grid';
import type { Header } from '../header';
import type { Column } from './column-kinds';
import { isClassName, loneText } from './headings';
import { indexesOf, type Layout, NAMES_OF_PEOPLE, type ReadTeamsOptions } from './layout';
import { isLikelyPerson, readAsPeople, readAsTeams } from './personal-names';
import { MAX_ROWS } from './row-values';
import { type Fields, studentFields, type TeamField } from './team-columns';
import { listsPlayers, splitAtPlayers } from './typed-players';

/** Whether most lines are like "Ada Quill, 4th grade" or "Room 12 - Ada Quill", and so are not headings. */
function hasClassInEachLine({ top }: Header): boolean {
  const lines = top.map(loneText).filter((line) => isClassName(line) && isLikelyPerson(line));
  return lines.length > top.length / 2;
}

/** The first rows of a grid, column by column, without the headings of classes. */
function columnsAtTop(header: Header): string[][] {
  const keepsAll = hasClassInEachLine(header);
  const rows = header.top
    .map(({ cells }) => cells.map((cell) => cellText(cell)))
    .filter((cells) => keepsAll || !cells.filter(Boolean).every(isClassName));
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return Array.from({ length: width }, (_, at) => rows.map((cells) => cells[at] ?? '').filter(Boolean));
}

const mostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > 0.7 * cells.length;
const varied = (cells: readonly string[]): boolean => new Set(cells).size > 0.7 * cells.length;
const oneWord = (cell: string): boolean => /^\p{L}[^ \d@]*$/u.test(cell);

const isFullNames = (cells: readonly string[]): boolean =>
  mostly(cells, (cell) => cell.includes(' ') && !isClassName(cell)) && varied(cells) && readAsPeople(cells);

/** The columns beside the teams that hold their players: any that lists several, or two with one each. */
function playerColumns(columns: readonly string[][]): number[] {
  const left = columns.findIndex((cells) => cells.some((cell) => /\p{L}/u.test(cell)));
  const teams = columns[left] ?? [];
  if (!readAsTeams(teams) || !varied(teams)) return [];
  const where = (test: (cells: string[]) => boolean): number[] =>
    columns.flatMap((cells, at) => (at > left && cells.length > 0 && test(cells) ? at : []));
  const lists = where((cells) => cells.filter(listsPlayers).length >= cells.length / 2);
  const singles = where((cells) => varied(cells) && readAsPeople(cells) && !cells.some(isClassName));
  return lists.length > 0 || singles.length > 1 ? [...new Set([...lists, ...singles])] : [];
}

/** The columns that hold people's names: one, or the given name and then the surname. */
function nameColumns(columns: readonly string[][]): number[] {
  if (playerColumns(columns).length > 0) return [];
  const left = columns.findIndex((cells) => cells.some((cell) => /\p{L}/u.test(cell)));
  const [first = [], second = []] = columns.slice(left);
  // Uncommon names count as people when the names beside them do.
  const twoWords = mostly(first, (cell) => cell.includes(' ')) && !readAsTeams(first);
  if (twoWords && isFullNames(second) && readAsPeople([...first, ...second])) return [left];
  // Further right, a few names that repeat are schools named for someone.
  const mayBeNames = (cells: readonly string[], index: number): boolean =>
    index === left || ((index === left + 1 || !varied(first)) && cells.length > 2 && varied(cells));
  const at = columns.findIndex((cells, index) => mayBeNames(cells, index) && readAsPeople(cells));
  if (at < 0) return [];
  const other = at === left ? at + 1 : left;
  const [names = [], beside = []] = [columns[at], columns[other]];
  return mostly(names, oneWord) && mostly(beside, oneWord) && varied(beside) ? [at, other] : [at];
}

/** A list is split at tabs alone, so that names keep their commas. */
function plainest(headers: [Header, ...Header[]], grids: readonly Grid[]): Header {
  return headers.find(({ grid }) => grid === grids[0]) ?? headers[0];
}

/** "Ada Quill,4,Ms Alder" on every line is split at its commas after all. "Quill, Ada" is not. */
function peopleTable(headers: [Header, ...Header[]], grids: readonly Grid[]): Header {
  const plain = plainest(headers, grids);
  if (plain.grid.sheetName !== undefined || columnsAtTop(plain).length > 1) return plain;
  const isTable = (header: Header): boolean => {
    const columns = columnsAtTop(header);
    const [first = [], second = []] = columns;
    const even = first.length > 1 && second.length === first.length;
    const hasFacts = columns.slice(1).some((cells) => !readAsPeople(cells));
    const wide = (columns[2]?.length ?? 0) === first.length;
    return even && hasFacts && (wide || !mostly(first, oneWord)) && nameColumns(columns).length > 0;
  };
  return headers.find((header) => header !== plain && isTable(header)) ?? plain;
}

/** Whether a file with no header is a list of people. */
export function listsPeople(headers: [Header, ...Header[]], grids: readonly Grid[]): boolean {
  return nameColumns(columnsAtTop(peopleTable(headers, grids))).length > 0;
}

/** Beside the names, teachers and rooms give the class, and other words the school. */
function guessedFields(columns: readonly string[][], names: readonly number[]): Fields {
  const other = (test: (cell: string) => boolean): number =>
    columns.findIndex(
      (cells, at) => !names.includes(at) && mostly(cells, test) && !readAsPeople([...new Set(cells)]),
    );
  const classAt = other(isClassName);
  const schoolAt = other(
    (cell) => /^\p{L}[^@]{3,}$/u.test(cell) && !isClassName(cell) && !/^(fe)?male$/i.test(cell),
  );
  const full = names.length === 1 && isFullNames(columns[names[0] ?? 0] ?? []);
  const surnames = (cells: readonly string[] = []): string[] =>
    cells.map((cell) => cell.split(' ').at(-1) ?? '');
  // A long list may go on in the next column. A column of parents has the same surnames.
  const goesOn = (cells: readonly string[]): boolean =>
    full &&
    cells.length > 2 &&
    isFullNames(cells) &&
    surnames(cells).filter((surname, row) => surname === surnames(columns[names[0] ?? 0])[row]).length <
      cells.length / 3;
  return columns.map((cells, at) => {
    if (names.includes(at) || goesOn(cells)) return 'student';
    if (at === classAt) return 'class';
    return at === schoolAt ? 'school' : null;
  });
}

/** The layout of a list with no header: a team a line and then its school, or a student a line. */
export async function listLayout(
  headers: [Header, ...Header[]],
  grids: readonly Grid[],
  { columns: chosen, list }: ReadTeamsOptions,
): Promise<Layout> {
  const plain = plainest(headers, grids);
  const split = list === 'students' ? undefined : splitAtPlayers(plain);
  const table = peopleTable(headers, grids);
  const sample = columnsAtTop(table);
  const names = split ? [] : nameColumns(sample);
  const players = split ? [1] : playerColumns(columnsAtTop(plain));
  // Once a column of people is said to hold the players, or nothing, its names are not made public.
  const shown = chosen ? names.some((at) => chosen[at] && chosen[at] !== 'players') : names.length > 0;
  const onlyStudents = chosen?.includes('student') === true && !chosen.includes('team');
  const people = shown || onlyStudents ? NAMES_OF_PEOPLE : undefined;
  const ofStudents = list === 'students' || (people !== undefined && list === undefined);
  const grid = split ?? (names.length > 0 ? table : plain).grid;

  let [left, width, rows] = [Infinity, 0, 0];
  await grid.eachRow(({ cells }) => {
    left = Math.min(left, ...cells.flatMap((cell, index) => (tidy(cell) ? index : [])));
    width = Math.max(width, cells.length);
    return ++rows <= MAX_ROWS;
  });
  const usual: TeamField[] = ['team', 'school'];
  const asTyped = Array.from({ length: width }, (_, index) =>
    players.includes(index) ? 'players' : (usual[index - left] ?? null),
  );
  const given = chosen ?? (ofStudents && names.length > 0 ? guessedFields(sample, names) : asTyped);
  const fields = ofStudents
    ? studentFields(given)
    : given.map((field) => {
        if (field === 'student') return onlyStudents ? 'team' : 'players';
        return field === 'class' ? null : field;
      });

  const parts = indexesOf(given, 'student');
  const [first, surname] = parts.every((at) => names.includes(at)) ? names : parts;
  const inTwo = parts.length === 2 && !parts.every((at) => isFullNames(sample[at] ?? []));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const part = at === surname ? 'surname' : at === first ? 'given' : null;
    if (players.length === 1 && players.includes(at)) return { kind: 'people', rank: Infinity };
    return { kind: inTwo ? part : null, rank: Infinity };
  });
  const reading = {
    ...worded('format', msg(ofStudents ? 'reading.format.students' : 'reading.format.teams')),
    encoding: grid.encoding,
    headerRow: null,
    columns: columns.map((_, at) => ({
      ...worded('header', msg('reading.column', { letter: columnLetter(at) })),
      field: fields[at] ?? null,
    })),
  };
  const classInEachLine = hasClassInEachLine(table);
  return { grid, header: null, classInEachLine, columns, fields, people, ofStudents, reading, warnings: [] };
}
