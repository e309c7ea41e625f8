import type { Message } from '@plunge/i18n';

export interface Row {
  /** As a spreadsheet numbers it: from 1, with empty rows counted. */
  number: number;
  cells: string[];
  /** Hidden in a workbook, by hand or by a filter. */
  hidden?: boolean;
  /** Whether its first filled cell is merged with those to its right. */
  merged?: boolean;
  /** Why the row cannot be trusted. No row follows one with a fault. */
  fault?: Message;
}

/** One way to see a file as rows: a sheet of a workbook, or text split at one separator. */
export interface Grid {
  /** In words, for the preview. */
  format: Message;
  /** Only text has one. */
  encoding?: string;
  sheetName?: string;
  /** Set where a name may hold the separator by mistake, which pushes its row's cells to the right. */
  looseSeparator?: 'comma' | 'semicolon' | 'bar';
  /** Visits the rows that are not empty, for as long as `visit` answers true. None is kept in memory. */
  eachRow(visit: (row: Row) => boolean): Promise<void>;
}

export function isFilled(cell = ''): boolean {
  return cell !== '' && /[^\s\u200b]/.test(cell);
}

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

/** A header row, and the rows under it. */
export type Cells = (string | number)[][];
