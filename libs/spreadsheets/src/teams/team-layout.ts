import { msg, type Message } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { cellText, quoted } from '../cell-text';
import { FileRefusal, inRow } from '../file-refusal';
import { columnLetter, type Grid, isFilled, type Row } from '../grid';
import { describeHeaders, findHeaders, type Header, otherSheetsWarning, readingOf } from '../header';
import { withCoaches } from './coach-columns';
import { type Column, NAME_RANK } from './column-kinds';
import { columnsByContent } from './column-contents';
import { headingIn } from './headings';
import { indexesOf, type Layout, NAMES_OF_PEOPLE, type ReadTeamsOptions } from './layout';
import { listLayout, listsPeople } from './list-layout';
import { areSurelyPeople, areSurelyTeams, readAsPeople } from './personal-names';
import { templateSchool } from './school-template';
import {
  columnsOf,
  type Fields,
  personColumns,
  studentFields,
  teamFields,
  teamHeaderScore,
} from './team-columns';

/** Decides which sheet or separator, which header row and which columns hold the teams, or the students. */
export async function teamLayout(grids: Grid[], options: ReadTeamsOptions): Promise<Layout> {
  const headers = await findHeaders(grids, (_keys, row) => teamHeaderScore(row.cells));
  const [best] = headers;
  const columns = columnsOf(best.row.cells);
  const named = teamFields(columns).filter((field, at) => field && columns[at]?.kind !== 'captain');
  const known = named.length > 0 ? columns.filter(({ kind }) => kind !== null).length : 0;
  // One header word alone may be a name: "Squad" halfway down a list, "Team (red)", "School 12".
  const isWord = (cell: string, at: number): boolean =>
    Boolean(columns[at]?.kind) && !/[\d(]/.test(cell) && !headingIn({ number: 0, cells: [cell] });
  const headed = known > 1 || (known === 1 && best.first && best.row.cells.some(isWord));
  const unheaded = !headed && (options.typed ? best.grid.sheetName === undefined : false);
  const peopleOnly =
    !headed && best.score === 0 && (options.list !== undefined || listsPeople(headers, grids));
  const layout =
    unheaded || peopleOnly
      ? await listLayout(headers, grids, options)
      : headedLayout(best, await columnsByContent(best, columns), options);

  checkFields(layout);
  layout.warnings.push(...otherSheetsWarning(headers));
  if (layout.header && !best.first && known === 1) {
    layout.warnings.push(msg('reading.teams.headerRow', { row: best.row.number }));
  }
  return layout;
}

function headedLayout(
  best: Header,
  columns: Column[],
  { columns: chosen, list, noCoaches }: ReadTeamsOptions,
): Layout {
  const { grid, row, top } = best;
  if (row.fault) throw new FileRefusal(inRow(row.number, row.fault));
  const body = top.filter(({ number }) => number > row.number);
  const given = chosen ?? teamFields(columns);
  const people = whyPeople(row, columns, given, body);
  if (!chosen && !people && !given.includes('team') && !(list === 'students' && given.includes('players'))) {
    throw new FileRefusal(
      msg('reading.teams.noTeamColumn', { headers: describeHeaders(best) }),
      readingOf(best, given),
    );
  }

  const ofStudents = list === 'students' || (people !== undefined && list === undefined);
  const classAt = chosen ? -1 : columns.findIndex(({ kind }) => kind === 'class');
  const asStudents = studentFields(given).map((field, at) => (at === classAt ? 'class' : field));
  const namesAreTeams = people !== undefined && !hasTeams(given, body);
  const own = ofStudents
    ? asStudents
    : (namesAreTeams ? asStudents : given).map((field) => {
        if (field === 'student') return namesAreTeams ? 'team' : 'players';
        return field === 'class' ? null : field;
      });
  const fields = chosen || ofStudents || noCoaches ? own : withCoaches(own, columns, row.cells);
  const over = top.filter(({ number }) => number < row.number);
  const [above, school] = [over.at(-1), templateSchool(over)];
  const reading = readingOf(best, fields);
  return { grid, header: row, above, school, columns, fields, people, ofStudents, reading, warnings: [] };
}

/** A column of teams that is still to be filled in, beside one of students, does not count. */
function hasTeams(fields: Fields, body: readonly Row[]): boolean {
  const at = fields.indexOf('team');
  const hasOthers = fields.includes('players') || fields.includes('student');
  return at >= 0 && (!hasOthers || body.length === 0 || body.some(({ cells }) => isFilled(cells[at])));
}

function whyPeople(
  header: Row,
  columns: Column[],
  fields: Fields,
  body: readonly Row[],
): Message | undefined {
  const title = (at = 0): Message => quoted(header.cells[at] ?? '');
  const persons = personColumns(columns, indexesOf(fields, 'players', 'student'));
  if (!hasTeams(fields, body)) {
    const [only, ...others] = persons;
    const listsThem =
      only && (fields.includes('student') || (others.length === 0 && only.kind !== 'captain'));
    return listsThem ? msg('reading.people.noTeams', { column: title(only.at[0]) }) : undefined;
  }
  const team = fields.indexOf('team');
  const { kind = null, rank = Infinity } = columns[team] ?? {};
  const names = body.map(({ cells }) => {
    const name = cellText(cells[team]);
    // "Walter Reed" of Walter Reed Middle School is a team.
    return nameKey(cellText(cells[fields.indexOf('school')])).includes(nameKey(name)) ? '' : name;
  });
  if (rank < NAME_RANK) {
    // An export has a column for the players or the status, and its teams have been public already.
    const isBare = persons.length === 0 && !fields.includes('status');
    return isBare && areSurelyPeople(names) ? NAMES_OF_PEOPLE : undefined;
  }
  if (kind === 'person' || kind === 'given' || kind === 'surname')
    return msg('reading.people.column', { column: title(team) });
  const beside = columns.findIndex((column) => column.kind === 'class' || column.kind === 'personal');
  const listed = body.map((row) => cellText(row.cells[team])).filter(Boolean);
  if (kind === 'name' && beside >= 0 && persons.length === 0 && !areSurelyTeams(listed)) {
    return msg('reading.people.beside', { column: title(team), other: title(beside) });
  }
  return readAsPeople(names) ? NAMES_OF_PEOPLE : undefined;
}

function checkFields({ fields, columns, ofStudents, reading }: Layout): void {
  if (!fields.includes(ofStudents ? 'student' : 'team')) {
    throw new FileRefusal(
      msg(ofStudents ? 'reading.teams.needsStudents' : 'reading.teams.needsTeams'),
      reading,
    );
  }
  for (const single of ['team', 'division', 'status', 'class'] as const) {
    // A given name and a surname make one name.
    const letters = personColumns(columns, indexesOf(fields, single)).map(({ at }) =>
      columnLetter(at[0] ?? 0),
    );
    const [one, other] = letters;
    if (one === undefined || other === undefined) continue;
    throw new FileRefusal(msg('reading.teams.twoColumns', { one, other, field: single }), reading);
  }
}
