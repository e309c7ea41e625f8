import { MAX_TEAMS, nameKey } from '@plunge/tournament';
import { FileRefusal, type Problems } from '../file-refusal';
import type { Row } from '../grid';
import { eachDataRow } from '../header';
import { withCommas } from '../limits';
import { headingIn, isClassName, loneText } from './headings';
import { indexesOf, type Layout } from './layout';
import { nameIn } from './name-cells';
import { unnumbered } from './personal-names';
import { hiddenWarning, NotedRows } from './row-notes';
import { divisionSpeller, faultIn, peopleUnder, statusOf } from './row-values';
import { personColumns } from './team-columns';

const MOST_STUDENTS = 3 * MAX_TEAMS;
const TOTAL = /^(grand )?totals?\b|^\d+ students$/i;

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
): Promise<{ students: ListedStudent[]; warnings: string[] }> {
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
  const spell = divisionSpeller();
  const title = above ? loneText(above) : '';
  const over = { class: isClassName(title) ? title : '', division: '' };

  function takeHeading(row: Row): boolean {
    const text = loneText(row);
    const heading = headingIn(row, fields.indexOf('division'));
    if (!heading?.sure && !isClassName(text) && !text.endsWith(':') && !TOTAL.test(text)) return false;
    const isDivision = headingIn({ ...row, merged: false }, fields.indexOf('division'))?.sure;
    if (!TOTAL.test(text)) over[isDivision ? 'division' : 'class'] = text.replace(/ ?:$/, '');
    headings.add(row.number);
    return true;
  }

  function visit(row: Row): void {
    if (takeHeading(row)) return;
    if (row.hidden) return hidden.add(row.number);
    const under = (field: 'school' | 'class' | 'division' | 'status'): string =>
      nameIn(row.cells[fields.indexOf(field)]);
    const names = persons.flatMap((person) => peopleUnder(row.cells, person)).map(unnumbered);
    const place = {
      school: under('school'),
      class: under('class') || over.class,
      division: spell(under('division') || over.division),
    };
    const fault = faultIn({
      student: names,
      school: [place.school],
      class: [place.class],
      division: [place.division],
    });
    if (fault) return problems.add(row.number, fault);
    if (names.length === 0 && (under('school') || under('class')))
      return problems.add(row.number, 'the student has no name.');
    if (statusOf(under('status')) === 'withdrawn' || /^(absent|ausente)$/i.test(under('status')))
      return away.add(row.number);
    for (const name of names) {
      if (seen.size === seen.add(nameKey([name, place.school, place.class].join('|'))).size)
        twice.add(row.number);
      if (students.push({ name, ...place, row: row.number }) > MOST_STUDENTS) {
        throw new FileRefusal(
          `Row ${row.number} is past the limit of ${withCommas(MOST_STUDENTS)} students.`,
        );
      }
    }
  }

  const ignored = await eachDataRow(layout, problems, visit, (row) => void (row.merged && takeHeading(row)));
  const repeated = 'the name of a student further up. Remove one if they are the same child.';
  return {
    students,
    warnings: [
      ...ignored,
      ...(students.length === 0 ? ['There are no students in the list.'] : []),
      ...hiddenWarning(hidden),
      ...headings.warning(
        'was read as a heading, not as a student.',
        'were read as headings, not as students.',
      ),
      ...away.warning(
        'is absent or withdrawn, and was left out.',
        'are absent or withdrawn, and were left out.',
      ),
      ...twice.warning(`repeats ${repeated}`, `repeat ${repeated}`),
    ],
  };
}
