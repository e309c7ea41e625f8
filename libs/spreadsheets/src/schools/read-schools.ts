import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { MAX_TEAMS, nameKey } from '@plunge/tournament';
import { cellText } from '../cell-text';
import { contactColumn, contactsIn, distinctContacts, partsOf, type ListedContact } from '../contacts';
import { FileRefusal, inRow, Problems } from '../file-refusal';
import { isFilled, type Grid, type Row } from '../grid';
import { eachDataRow, findHeaders, otherSheetsWarning, readingOf, type Header } from '../header';
import { openFile } from '../open-file';
import { columnOf } from '../teams/column-kinds';
import { isTotal, loneText } from '../teams/headings';
import { nameIn } from '../teams/name-cells';
import { NotedRows } from '../teams/row-notes';
import { faultIn, rowCounter } from '../teams/row-values';

export interface SchoolsFile {
  /** A school that has several rows comes once, with the contacts of them all. */
  schools: { name: string; contacts: ListedContact[]; row: number }[];
  warnings: string[];
  warningsMessage: Message[];
}

type Fields = (string | null)[];

/** A lone "Name" is the school's, unless another column is. */
function fieldsUnder(headers: readonly string[]): Fields {
  const kinds = headers.map((header) => columnOf(header).kind);
  const school = kinds.indexOf(kinds.includes('school') ? 'school' : 'name');
  // Beside children, an address that does not say whose it is may be theirs.
  const hasChildren = headers.some((header) => {
    const { kind, bare } = columnOf(header);
    return !bare && (kind === 'team' || kind === 'person' || kind === 'people');
  });
  const hasCoach = headers.some((header) => contactColumn(header)?.field === 'coach');
  return headers.map((header, at) => {
    if (at === school) return 'school';
    const column = contactColumn(header, { teachers: true });
    if (!column) return !hasChildren && !hasCoach && columnOf(header).bare ? 'coach' : null;
    return column.bare && hasChildren && !contactColumn(headers[at - 1] ?? '') ? null : column.field;
  });
}

/** "Middle School" alone, further down, is a school. */
function headerScore({ cells, number }: Row): number {
  const fields = new Set(fieldsUnder(cells).filter(Boolean));
  if (!fields.has('school') || cells.some((cell) => cell.includes('@'))) return 0;
  const isWord = number === 1 && /^(schools?|escuelas?)\b/i.test(cellText(cells.find(isFilled)));
  return fields.size > 1 || (isWord && !/^escuela .|\d/i.test(loneText({ cells, number }))) ? fields.size : 0;
}

/** With no header, tabs part the cells if there are any. Otherwise whatever parts the most lines does. */
function unheaded(headers: [Header, ...Header[]], grids: readonly Grid[]): Header {
  const parted = ({ top }: Header): number => top.filter(({ cells }) => cells.length > 1).length;
  const plain = headers.find(({ grid }) => grid === grids[0]) ?? headers[0];
  if (parted(plain) > 0 || plain.grid.sheetName !== undefined) return plain;
  return headers.reduce((best, each) => (parted(each) > parted(best) ? each : best), plain);
}

/** The first words of a line are its school, and the rest its contacts. */
function splitLine(cells: readonly string[]): string[] {
  const pieces = (cells.filter(isFilled).length > 1 ? cells : cells.join('').split(/ [-–—] |: /)).reduce<
    string[]
  >(
    (so, cell) => (/^ ?[JS]r\b/.test(cell) ? [...so.slice(0, -1), `${so.at(-1)},${cell}`] : [...so, cell]),
    [],
  );
  const at = pieces.findIndex((cell) => /\p{L}/u.test(partsOf(cell).rest));
  const { emails, phones, rest } = partsOf(pieces[at] ?? '');
  const hasMore = emails.length + phones.length > 0;
  const others = pieces.filter(
    (cell, index) => index !== at && !/^\W*\d{0,3}\W*$/u.test(cell.replace(/\p{L}/gu, 'x')),
  );
  const name = hasMore ? rest : (pieces[at] ?? '');
  return [name.replace(/^\s*(\d{1,3}[.)]|[-*•]) +/, ''), [...others, ...emails, ...phones].join(';')];
}

/** Reads a list of schools with their coaches, with or without a header, or throws a `FileRefusal`. */
export async function readSchools(
  bytes: Uint8Array,
  { typed, encoding }: { typed?: boolean; encoding?: string } = {},
): Promise<SchoolsFile> {
  const grids = await openFile(bytes, encoding ?? (typed ? 'UTF-8' : undefined));
  const headers = await findHeaders(grids, (_keys, row) => headerScore(row));
  const isHeaded = headers[0].score > 0;
  const best = isHeaded ? headers[0] : unheaded(headers, grids);
  const header = isHeaded ? best.row : null;
  if (header?.fault) throw new FileRefusal(inRow(header.number, header.fault));
  // A header that was not understood must not become a school.
  const [first] = best.top;
  if (!header && first?.cells.some((cell) => contactColumn(cell) || columnOf(cell).kind === 'team'))
    throw new FileRefusal(msg('reading.schools.noColumn', { row: first.number }));
  const fields = header ? fieldsUnder(header.cells) : ['school', 'coach'];
  const problems = new Problems(readingOf(best, header ? fields : []));
  const [lossy, hidden, totals] = [new NotedRows(), new NotedRows(), new NotedRows()];
  const schools = new Map<string, SchoolsFile['schools'][number]>();
  const count = rowCounter();

  function visit(row: Row): void {
    count(row);
    if (row.hidden) return hidden.add(row.number);
    if (isTotal(cellText(row.cells.find(isFilled)))) return totals.add(row.number);
    const cells = header ? row.cells : splitLine(row.cells);
    const name = nameIn(cells[fields.indexOf('school')]);
    const { contacts, isLossy } = contactsIn(cells, fields, header?.cells);
    const fault = nameKey(name) === '' ? msg('reading.schools.noName') : faultIn({ school: [name] });
    if (fault) return problems.add(row.number, fault);
    if (isLossy) lossy.add(row.number);
    const school = schools.get(nameKey(name)) ?? { name, contacts: [], row: row.number };
    school.contacts = distinctContacts([...school.contacts, ...contacts]);
    if (schools.set(nameKey(name), school).size > MAX_TEAMS)
      throw new FileRefusal(msg('reading.schools.tooMany', { row: row.number, limit: MAX_TEAMS }));
  }
  const ignored = await eachDataRow({ grid: best.grid, header, fields }, problems, visit, (row) => {
    if (!header) visit(row);
  });
  problems.refuseIfAny();
  return {
    schools: [...schools.values()],
    ...worded('warnings', [
      ...(header ? [...otherSheetsWarning(headers), ...ignored] : []),
      ...hidden.warning('reading.rows.hidden'),
      ...totals.warning('reading.rows.totals'),
      ...lossy.warning('reading.rows.contacts'),
    ]),
  };
}
