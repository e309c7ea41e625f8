import { msg, type Message } from '@plunge/i18n';
import type { Grid, Row } from '../grid';
import type { Reading } from '../header';
import type { Column } from './column-kinds';
import type { Fields, TeamField } from './team-columns';

export interface ReadTeamsOptions {
  /** Typed or pasted text: with no header it is a team a line, then a tab and its school. */
  typed?: boolean;
  /** A text file's encoding, in place of the detected one. Typed text is UTF-8. */
  encoding?: string;
  /** What each column holds, in the order of `reading.columns`, in place of what the headers say. */
  columns?: Fields;
  /** What the names are, whatever they look like. */
  list?: 'students' | 'teams';
  /** For a reader that has no use for coaches' contacts. Their columns are then reported as ignored. */
  noCoaches?: boolean;
}

/** Where a file keeps its teams or students. */
export interface Layout {
  grid: Grid;
  header: Row | null;
  /** The row over the header, which may be the first of several headings. */
  above?: Row;
  /** The school whose template this is. */
  school?: string;
  /** Each student's line names a class too, so naming one does not make a line a heading. */
  classInEachLine?: boolean;
  columns: readonly Column[];
  fields: Fields;
  /** Why the list looks like people, if it does. */
  people?: Message;
  ofStudents: boolean;
  reading: Reading;
  warnings: Message[];
}

export const NAMES_OF_PEOPLE = msg('reading.people.names');

export function indexesOf(fields: Fields, ...wanted: TeamField[]): number[] {
  return fields.flatMap((field, index) => (field && wanted.includes(field) ? index : []));
}
