import type { Cell } from 'write-excel-file/node';
import { guardFormula } from './cell-text';
import type { Cells } from './grid';

const [NARROWEST, ROOM_TO_TYPE, WIDEST] = [8, 28, 50];

/** A cell typed as text is never run, so it needs no mark, unless reading it back would take one of its own off. */
function textCell(text: string, isHeader: boolean): Cell {
  if (text === '') return null;
  const value = text.startsWith("'") ? guardFormula(text) : text;
  return { type: String, value, format: '@', fontWeight: isHeader ? 'bold' : undefined };
}

/** A workbook of one sheet. Its header is the first of the widest rows, and any above it are notes. */
export async function writeXlsx(sheet: string, rows: Cells): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const header = rows.findIndex(({ length }) => length === width);
  const data = rows.map((row, index) =>
    row.map((cell) => (typeof cell === 'string' ? textCell(cell, index === header) : cell)),
  );
  const columns = rows[header]?.map((_, index) => ({
    width: Math.min(
      WIDEST,
      rows.reduce(
        (widest, row) =>
          row.length === 1 && width > 1 ? widest : Math.max(widest, String(row[index] ?? '').length + 2),
        header > 0 ? ROOM_TO_TYPE : NARROWEST,
      ),
    ),
  }));
  return writeXlsxFile(data, { sheet, columns, stickyRowsCount: header + 1 }).toBuffer();
}
