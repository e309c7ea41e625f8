// Not translated: an export's headings are its layout, which programs read.
import type { Cells } from '../grid';
import { type Detail, detailCells } from './details';
import type { MEETING_NOTES } from './notes';

export interface ResultRow {
  round: number;
  a: string;
  b?: string;
  points?: { a: number; b: number };
  note?: (typeof MEETING_NOTES)[number];
}

/** Plain Swiss rounds have no details, and then there is no column for them. */
export function resultsCells(rows: readonly ResultRow[], details: readonly Detail[] = []): Cells {
  const cells: Cells = [
    ['Round', 'Team A', 'Team B', 'Points A', 'Points B', 'Note'],
    ...rows.map(({ round, a, b, points, note }) =>
      [round, a, b, points?.a, points?.b, note].map((cell) => cell ?? ''),
    ),
  ];
  if (details.length === 0) return cells;
  const column = ['Stage details', ...detailCells(details)];
  return Array.from({ length: Math.max(cells.length, column.length) }, (_, index) => [
    ...(cells[index] ?? Array<string>(6).fill('')),
    column[index] ?? '',
  ]);
}
