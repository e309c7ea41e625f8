import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { quotedList, tidy } from './cell-text';
import { FileRefusal, type Problems } from './file-refusal';
import { columnLetter, type Grid, isFilled, type Row } from './grid';

/** How far down a header is looked for, in rows that are not empty. */
const SEARCHED_ROWS = 30;
const MAX_HEADER_LENGTH = 200;

export interface Header {
  grid: Grid;
  row: Row;
  /** Whether it is the first row with anything in it. */
  first: boolean;
  /** How much the row looks like the header wanted; 0 for not at all. */
  score: number;
  /** The grid's first rows that are not empty, this one among them. */
  top: Row[];
}

/** How a file was understood, for the preview. */
export interface Reading {
  /** In words, such as "CSV with semicolons, windows-1252". */
  format: string;
  formatMessage: Message;
  /** Only text has one. */
  encoding?: string;
  headerRow: number | null;
  /** Every column, from the left. An ignored one has no field. */
  columns: { header: string; headerMessage?: Message; field: string | null }[];
}

export function readingOf({ grid, row }: Header, fields: readonly (string | null)[]): Reading {
  return {
    ...worded('format', grid.format),
    encoding: grid.encoding,
    headerRow: row.number,
    columns: row.cells.map((cell, index) => ({
      header: tidy(cell.slice(0, MAX_HEADER_LENGTH)),
      field: fields[index] ?? null,
    })),
  };
}

/** "Team_Name (required) *" and "teamname" are one header. Separators stay, or a wrong split could match. */
export function headerKey(cell: string): string {
  return cell
    .slice(0, MAX_HEADER_LENGTH)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\((?![ab12]\))[^),;|\t]*\)/g, '')
    .replaceAll('#', 'number')
    .replace(/[^\p{L}\p{N},;|\t]/gu, '');
}

/** Each grid's likeliest header row, the best first. Where none scores, the fullest row stands in. */
export async function findHeaders(
  grids: Grid[],
  scoreOf: (keys: string[], row: Row) => number,
): Promise<[Header, ...Header[]]> {
  const headers: Header[] = [];
  for (const grid of grids) {
    const rows: Header[] = [];
    const top: Row[] = [];
    await grid.eachRow((row) => {
      const score = scoreOf(row.cells.map(headerKey), row);
      top.push(row);
      return rows.push({ grid, row, first: rows.length === 0, score, top }) < SEARCHED_ROWS;
    });
    const filled = ({ row, score }: Header): number => (score > 0 ? 0 : row.cells.filter(isFilled).length);
    headers.push(...rows.sort((a, b) => b.score - a.score || filled(b) - filled(a)).slice(0, 1));
  }
  const width = ({ grid, row }: Header): number => (grid.sheetName === undefined ? row.cells.length : 0);
  const [best, ...others] = headers.sort((a, b) => b.score - a.score || width(b) - width(a));
  if (!best) throw new FileRefusal(msg('reading.empty'));
  return [best, ...others];
}

export function describeHeaders({ row }: Header): Message {
  return msg('reading.headers', { row: row.number, headers: quotedList(row.cells.filter(isFilled)) });
}

export function otherSheetsWarning([best, ...others]: [Header, ...Header[]]): Message[] {
  const names = others.flatMap(({ grid, score }) => (score > 0 ? (grid.sheetName ?? []) : []));
  if (names.length === 0) return [];
  return [
    msg('reading.otherSheets', { sheet: quotedList([best.grid.sheetName ?? '']), others: quotedList(names) }),
  ];
}

/**
 * Visits the sound rows under a header (every row, with none), and answers with a warning that names the
 * columns left unread. `fields` has a null for each of those, and a row with nothing else goes to `visitUnread`.
 */
export async function eachDataRow(
  { grid, header, fields }: { grid: Grid; header: Row | null; fields: readonly (string | null)[] },
  problems: Problems,
  visit: (row: Row) => void,
  visitUnread?: (row: Row) => void,
): Promise<Message[]> {
  const titles = header?.cells.map(tidy) ?? [];
  const ignored = new Set(titles.flatMap((title, index) => (title && !fields[index] ? index : [])));
  const hasTitles = titles.filter(isFilled).length > 1;
  const repeatsHeader = ({ cells }: Row): boolean =>
    hasTitles && titles.every((title, index) => tidy(cells[index] ?? '') === title);

  await grid.eachRow((row) => {
    if (row.fault) {
      problems.add(row.number, row.fault);
    } else if (header && (row.number <= header.number || repeatsHeader(row))) {
      return true;
    } else if (header && grid.looseSeparator && row.cells.slice(titles.length).some(isFilled)) {
      problems.add(row.number, msg('reading.extraCells', { separator: grid.looseSeparator }));
    } else {
      row.cells.forEach((cell, index) => !fields[index] && isFilled(cell) && ignored.add(index));
      if (row.cells.some((cell, index) => fields[index] && isFilled(cell))) visit(row);
      else visitUnread?.(row);
    }
    return true;
  });
  const names = [...ignored].sort((a, b) => a - b).map((index) => titles[index] || columnLetter(index));
  if (names.length === 0) return [];
  return [msg('reading.ignored', { count: names.length, names: quotedList(names) })];
}
