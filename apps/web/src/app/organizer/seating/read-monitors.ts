import type { NewMonitors } from '@plunge/contracts';
import { readNames } from '../parts/read-names';

const NAME =
  /^((monitor|volunteer|full|your|first|last)s? ?)?(name|nombre)s?$|^(monitor|volunteer|surname|apellido)s?$/i;
const SCHOOL = /school|affiliation|organi[sz]ation|escuela|colegio/i;
const CONTACT = /e-?mail|phone|address|correo|tel[eé]fono/i;
const EMAIL = /<?[^\s<>@;]{1,64}@[^\s<>@;]{1,100}\.[^\s<>@;]{1,30}>?/g;
const PHONE_OR_NOTHING = /^([-+(). \d]{7,20}|[-–—]+|n\/a|none)$/i;
/** How many rows of titles may stand over a header. */
const MOST_TITLES = 3;

/** One monitor a line: a name, then any schools. Under a header, only its columns of names and schools count. */
export function readMonitors(typed: string): NewMonitors['monitors'] {
  const lines = typed.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line) && !/^(```|sep=)/.test(line));
  const isHeader = (cells: string[], at: number): boolean =>
    cells.some((cell) => NAME.test(headerOf(cell))) && (at === 0 || cells.filter(Boolean).length > 1);
  // Pasted cells come with tabs, and then a comma is part of the name.
  const separators = typed.includes('\t') ? ['\t'] : [',', ';', '|'];
  for (const separator of separators) {
    const rows = lines.map((line) => cellsOf(line, separator));
    const at = rows.slice(0, MOST_TITLES + 1).findIndex(isHeader);
    const header = rows[at];
    if (header && header.length > 1) return underHeader(header.map(headerOf), rows.slice(at + 1));
  }
  const [separator = ','] = separators;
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
  const isSurname = (at: number): number => Number(/^(last|surname|apellido)/i.test(header[at] ?? ''));
  const nameAt = header
    .flatMap((title, at) => (NAME.test(title) ? at : []))
    .sort((a, b) => isSurname(a) - isSurname(b));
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
