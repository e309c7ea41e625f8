import { tidy } from '../cell-text';
import { FileRefusal } from '../file-refusal';
import { columnLetter, type Grid, type Row } from '../grid';
import {
  describeHeaders,
  findHeaders,
  headerKey,
  otherSheetsWarning,
  type Reading,
  readingOf,
} from '../header';
import { mayListChildren, type TeamField, teamFields, teamHeaderScore } from './team-columns';

export interface ReadTeamsOptions {
  /** Typed or pasted text: with no header it is a team a line, then a tab and its school. */
  typed?: boolean;
  /** A text file's encoding, in place of the detected one. Typed text is UTF-8. */
  encoding?: string;
  /** What each column holds, in the order of `reading.columns`, in place of what the headers say. */
  columns?: readonly (TeamField | null)[];
}

export interface TeamLayout {
  grid: Grid;
  header: Row | null;
  fields: readonly (TeamField | null)[];
  reading: Reading;
  warnings: string[];
}

/** Decides which sheet or separator, which header row and which columns hold the teams. */
export async function teamLayout(grids: Grid[], { typed, columns }: ReadTeamsOptions): Promise<TeamLayout> {
  const headers = await findHeaders(grids, teamHeaderScore);
  const [{ grid, row, first }] = headers;
  const keys = row.cells.map(headerKey);
  const named = teamFields(keys);
  const known = named.filter((field) => field !== null).length;
  // One header word alone may be a name: "Squad" halfway down a list, "Team (red)", "School 12".
  const headed = known > 1 || (first && row.cells.some((cell, index) => named[index] && !/[\d(]/.test(cell)));
  if (typed && !headed && grid.sheetName === undefined) return listLayout(grids[0] ?? grid, columns);
  if (row.fault) throw new FileRefusal(`Row ${row.number}: ${row.fault}`);

  const fields = columns ?? named;
  const reading = readingOf(headers[0], fields);
  if (!columns && !fields.includes('team')) {
    const fix = 'Put "Team" above the names of the teams.';
    throw new FileRefusal(`No Team column was found. ${describeHeaders(headers[0])} ${fix}`, reading);
  }
  checkFields(fields, reading);

  const warnings = otherSheetsWarning(headers);
  if (!first && known === 1)
    warnings.push(`Row ${row.number} was taken as the header; rows above it were skipped.`);
  if (!columns && mayListChildren(keys)) {
    warnings.push(
      '"Name" was read as the names of teams, which are public. Check that they are not children’s.',
    );
  }
  return { grid, header: row, fields, reading, warnings };
}

async function listLayout(grid: Grid, columns: ReadTeamsOptions['columns']): Promise<TeamLayout> {
  let [left, width] = [Infinity, 0];
  await grid.eachRow(({ cells }) => {
    left = Math.min(left, ...cells.flatMap((cell, index) => (tidy(cell) ? index : [])));
    width = Math.max(width, cells.length);
    return true;
  });
  const usual: TeamField[] = ['team', 'school'];
  const fields = columns ?? Array.from({ length: width }, (_, index) => usual[index - left] ?? null);
  const reading: Reading = {
    format: 'A list, one team a line',
    encoding: grid.encoding,
    headerRow: null,
    columns: Array.from({ length: width }, (_, index) => ({
      header: `Column ${columnLetter(index)}`,
      field: fields[index] ?? null,
    })),
  };
  checkFields(fields, reading);
  return { grid, header: null, fields, reading, warnings: [] };
}

function checkFields(fields: readonly (TeamField | null)[], reading: Reading): void {
  if (!fields.includes('team'))
    throw new FileRefusal('One column must hold the names of the teams.', reading);
  for (const single of ['team', 'division', 'status']) {
    const letters = fields.flatMap((field, index) => (field === single ? columnLetter(index) : []));
    if (letters.length < 2) continue;
    throw new FileRefusal(
      `Columns ${letters[0]} and ${letters[1]} both give the ${single}. Keep one.`,
      reading,
    );
  }
}
