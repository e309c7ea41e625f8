import type { Terminal } from './terminal';

/** A longer cell is not aligned with its column. Measuring it is slow, and no terminal is so wide. */
const MAX_ALIGNED_LENGTH = 240;

type Cell = string | number;

/** A table under a title. Its texts come from the file readers, which drop every control character. */
export interface Table {
  title: string;
  headers: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** Prints `data` as JSON, or else the tables, with the warnings on standard error. */
export async function printReport(
  data: { warnings: readonly string[]; [field: string]: unknown },
  tables: readonly Table[],
  { json }: { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  if (json) return terminal.out(`${JSON.stringify(data, null, 2)}\n`);
  const { default: widthOf } = await import('string-width');
  terminal.out(tables.map((table) => `${table.title}\n\n${drawn(table, widthOf)}`).join('\n'));
  for (const warning of data.warnings) terminal.err(`Warning: ${warning}\n`);
}

/** Numbers stand to the right, and a column with nothing in it is left out. */
function drawn({ headers, rows }: Table, widthOf: (text: string) => number): string {
  const columns = headers.flatMap((header, index) => {
    const cells = rows.map((row) => row[index] ?? '');
    if (cells.every((cell) => cell === '')) return [];
    const texts = [header, ...cells.map(String)];
    const widths = texts.map((text) => (text.length > MAX_ALIGNED_LENGTH ? undefined : widthOf(text)));
    const width = Math.max(...widths.map((each) => each ?? 0));
    const toTheRight = cells.some((cell) => typeof cell === 'number');
    const padded = texts.map((text, line) => {
      const gap = ' '.repeat(width - (widths[line] ?? width));
      return toTheRight ? gap + text : text + gap;
    });
    return [padded];
  });
  const lines = columns[0]?.map((_, line) => columns.map((column) => column[line]).join('  ')) ?? [];
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
