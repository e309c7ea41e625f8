import { msg, type Message } from '@plunge/i18n';
import { MAX_TEAMS, nameKey } from '@plunge/tournament';
import { cellText } from '../cell-text';
import { FileRefusal, type Problems } from '../file-refusal';
import { isFilled, type Row } from '../grid';
import { eachDataRow } from '../header';
import { headingIn, isClassName, isTotal, loneText } from './headings';
import { indexesOf, type Layout } from './layout';
import { nameIn } from './name-cells';
import { isGroupName, unnumbered } from './personal-names';
import { NotedRows } from './row-notes';
import {
  distinct,
  divisionSpeller,
  faultIn,
  isWaitlisted,
  peopleUnder,
  rowCounter,
  statusOf,
  statusText,
} from './row-values';
import { personColumns } from './team-columns';

const MAX_STUDENTS = 3 * MAX_TEAMS;

/** `school`, `class` and `division` are empty where the list gives none. */
export interface ListedStudent {
  name: string;
  school: string;
  class: string;
  division: string;
  row: number;
}

/** Warnings give rows and never a student's name. */
export async function readStudents(
  layout: Layout,
  problems: Problems,
): Promise<{ students: ListedStudent[]; warnings: Message[] }> {
  const { fields, columns, above } = layout;
  const persons = personColumns(columns, indexesOf(fields, 'student'));
  const [hidden, headings, away, twice] = [
    new NotedRows(),
    new NotedRows(),
    new NotedRows(),
    new NotedRows(),
  ];
  const students: ListedStudent[] = [];
  const seen = new Set<string>();
  const count = rowCounter();
  const spell = divisionSpeller();
  const title = above ? loneText(above) : '';
  const over = { class: isClassName(title) ? title : '', school: '', division: '' };
  let overColumn: string[] = [];
  let lastRow = -1;

  function takeHeading(row: Row): boolean {
    const startsBlock = !layout.header && layout.people !== undefined && row.number > lastRow + 1;
    lastRow = row.number;
    const isGroup = (text: string): boolean =>
      (isClassName(text) && !layout.classInEachLine) || (startsBlock && isGroupName(text));
    // Classes side by side have a heading each.
    const filled = row.cells.filter(isFilled);
    if (filled.length > 1 && persons.length > 1 && filled.every((cell) => isGroup(cellText(cell)))) {
      overColumn = row.cells.map((cell) => cellText(cell));
      headings.add(row.number);
      return true;
    }
    const heading = headingIn(row, fields);
    const first = cellText(filled[0]);
    const text = isTotal(first) ? first : (heading?.text ?? loneText(row));
    if (!heading?.sure && !(text && isGroup(text)) && !loneText(row).endsWith(':') && !isTotal(text))
      return false;
    const isDivision = headingIn({ ...row, merged: false }, fields)?.sure;
    const kind = isDivision ? 'division' : heading?.school ? 'school' : 'class';
    if (!isTotal(text)) over[kind] = text.replace(/ ?:$/, '');
    headings.add(row.number);
    return true;
  }

  function visit(row: Row): void {
    count(row);
    if (takeHeading(row)) return;
    if (row.hidden) return hidden.add(row.number);
    const under = (field: 'school' | 'class' | 'division'): string =>
      nameIn(row.cells[fields.indexOf(field)]);
    const listed = persons.flatMap((person) =>
      peopleUnder(row.cells, person).map((name) => ({
        name: unnumbered(name),
        room: overColumn[person.at[0] ?? 0],
      })),
    );
    const names = listed.map(({ name }) => name);
    const place = {
      school: under('school') || over.school,
      class: under('class') || over.class,
      division: spell(under('division') || over.division),
    };
    const fault = faultIn({
      student: names,
      school: [place.school],
      class: distinct([place.class, ...listed.flatMap(({ room }) => room ?? [])]),
      division: [place.division],
    });
    if (fault) return problems.add(row.number, fault);
    if (names.length === 0 && (under('school') || under('class')))
      return problems.add(row.number, msg('reading.teams.noStudentName'));
    const status = statusText(row.cells, layout);
    if (statusOf(status) === 'withdrawn' || isWaitlisted(status) || /^(absent|ausente)$/i.test(status))
      return away.add(row.number);
    for (const { name, room } of listed) {
      const student = { name, ...place, class: room || place.class, row: row.number };
      if (seen.size === seen.add(nameKey([name, student.school, student.class].join('|'))).size)
        twice.add(row.number);
      if (students.push(student) > MAX_STUDENTS) {
        throw new FileRefusal(msg('reading.teams.tooManyStudents', { row: row.number, limit: MAX_STUDENTS }));
      }
    }
  }

  const ignored = await eachDataRow(layout, problems, visit, (row) => void (row.merged && takeHeading(row)));

  return {
    students,
    warnings: [
      ...ignored,
      ...(students.length === 0 ? [msg('reading.teams.noStudents')] : []),
      ...hidden.warning('reading.rows.hidden'),
      ...headings.warning('reading.rows.notStudents'),
      ...away.warning('reading.rows.away'),
      ...twice.warning('reading.rows.repeated'),
    ],
  };
}
