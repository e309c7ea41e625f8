import type { NewMonitors } from '@plunge/contracts';
import { readNames } from '../controls/read-names';

const ROLE = '(table |parent )?(monitor(?:a|e(?=s))?|volunteer|helper|judge|voluntari[oa])';
// Not translated: the headers that are read, in either language.
const NAME = new RegExp(
  `^((${ROLE}|your)('s|’s|s)? ?)?(full ?|first ?|last ?|first and last )?(name|nombre)s?( completo| y apellidos?| (of|del?|de la) ${ROLE})?$|^(${ROLE}|surname|apellido|first|last)s?$`,
  'i',
);
const SURNAME = /(?<!and )last|surname|apellido/i;
/** These show that a row is a header, whatever it calls the names. */
const OTHER_HEADER =
  /^(e-?mail( address)?|phone( number)?|school( name)?|timestamp|correo( electr[oó]nico)?|tel[eé]fono|escuela)$/i;
const NOT_A_NAME = /^(#|no\.?|id|table|room|date|timestamp|mesa|sal[oó]n|fecha|marca temporal|)$/i;
const SCHOOL = /school|affiliation|organi[sz]ation|escuela|colegio/i;
const CONTACT = /e-?mail|phone|address|correo|tel[eé]fono/i;
const EMAIL = /[<(]?[^\s<>()@;,]{1,64}@[^\s<>()@;,]{1,100}[>)]?/g;
const PHONE_OR_NOTHING = /^([-+(). \d]{7,20}|[-–—]+|n\/?a|none)$/i;
const QUOTED_CELL = /(?<=^|[\t,;])"(?:[^"]|"")*"(?=[\t,;]|$)/gm;
/** How many rows of titles may stand over a header. */
const MAX_TITLES = 3;

/** One monitor a line: a name, then any schools. Under a header, only its columns of names and schools count. */
export function readMonitors(typed: string): NewMonitors['monitors'] {
  const lines = typed
    .replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]+/g, '; '))
    .split(/[\r\n]+/)
    .filter((line) => /[^\s,;]/.test(line) && !/^(```|sep=)/.test(line));
  const isHeader = (cells: string[], at: number): boolean =>
    cells.some((cell) => NAME.test(headerOf(cell)) || OTHER_HEADER.test(headerOf(cell))) &&
    (at === 0 || cells.filter(Boolean).length > 1);
  for (const separator of ['\t', ',', ';', '|']) {
    const rows = lines.map((line) => cellsOf(line, separator));
    const top = rows.slice(0, MAX_TITLES + 1);
    // A title such as "Volunteers" may stand over the header.
    const wide = top.findIndex((cells) => isHeader(cells, 1));
    const at = wide >= 0 ? wide : top.findIndex(isHeader);
    const header = rows[at];
    if (header && header.length > 1) return underHeader(header.map(headerOf), rows.slice(at + 1));
  }
  // Pasted cells come with tabs, and then a comma is part of the name.
  const separator = typed.includes('\t') ? '\t' : ',';
  return lines
    .map((line) => cellsOf(line.trim(), separator).filter((cell) => withoutEmails(cell) !== ''))
    .filter((cells, at) => cells.length > 0 && !(at === 0 && isHeader(cells, at)))
    .map(([name = '', ...rest]) => ({
      name: withoutEmails(name),
      schools: schoolsIn(
        rest.filter((cell) => !PHONE_OR_NOTHING.test(cell)).join(separator === ',' ? ', ' : ';'),
      ),
    }));
}

function underHeader(header: string[], rows: string[][]): NewMonitors['monitors'] {
  const nameAt = nameColumns(header);
  const isSchool = (title = ''): boolean => SCHOOL.test(title) && !CONTACT.test(title);
  return rows
    .filter((cells) => cells.map(headerOf).join() !== header.join())
    .map((cells) => ({
      name: withoutEmails(nameAt.map((at) => cells[at] ?? '').join(' ')),
      // Cells past the last header are more of its column: "Oak; Elm", split at the semicolon.
      schools: schoolsIn(
        cells.filter((_, at) => isSchool(header[Math.min(at, header.length - 1)])).join(';'),
      ),
    }))
    .filter(({ name }) => name !== '');
}

/** The name and then any surname. Where no header says which it is, it is the first column that could be. */
function nameColumns(header: string[]): number[] {
  const named = [false, true]
    .map((surname) => header.findIndex((title) => NAME.test(title) && SURNAME.test(title) === surname))
    .filter((at) => at >= 0);
  if (named.length > 0) return named;
  return [header.findIndex((title) => ![SCHOOL, CONTACT, NOT_A_NAME].some((other) => other.test(title)))];
}

/** Without the marks that forms and exports add: "Full_Name (required) *". */
function headerOf(cell: string): string {
  return cell
    .replace(/\(.*\)|[*:?]|^what is /gi, '')
    .replace(/[_-](?!mail)/gi, ' ')
    .trim();
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(
    `[${separator}](?: *"((?:[^"]|"")*)" *(?=[${separator}]|$)|([^${separator}]*))`,
    'g',
  );
  const cells = [...`${separator}${line}`.matchAll(cell)];
  return cells.map(([, quoted, plain = '']) => (quoted?.replaceAll('""', '"') ?? plain).trim());
}

function withoutEmails(text: string): string {
  return text.replace(EMAIL, '').trim();
}

function schoolsIn(text: string): string[] {
  return readNames(text.replace(EMAIL, '')).filter((school) => !PHONE_OR_NOTHING.test(school));
}
