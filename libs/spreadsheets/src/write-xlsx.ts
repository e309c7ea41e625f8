import type { Cell } from 'write-excel-file/node';
import { guardFormula } from './cell-text';
import type { Cells } from './grid';

const [NARROWEST, WIDEST] = [8, 50];

/** A cell typed as text is never run, so it needs no mark, unless reading it back would take one of its own off. */
function textCell(text: string, isHeader: boolean): Cell {
  if (text === '') return null;
  const value = text.startsWith("'") ? guardFormula(text) : text;
  return { type: String, value, format: '@', fontWeight: isHeader ? 'bold' : undefined };
}

/** A workbook of one sheet. */
export async function writeXlsx(sheet: string, rows: Cells): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const data = rows.map((row, index) =>
    row.map((cell) => (typeof cell === 'string' ? textCell(cell, index === 0) : cell)),
  );
  const columns = rows[0]?.map((_, index) => ({
    width: Math.min(
      WIDEST,
      rows.reduce((widest, row) => Math.max(widest, String(row[index]).length + 2), NARROWEST),
    ),
  }));
  return writeXlsxFile(data, { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}
