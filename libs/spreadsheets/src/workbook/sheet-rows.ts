import { isFilled, type Row } from '../grid';
import { MAX_COLUMNS } from '../limits';
import { type Archive, damagedWorkbook, overfullWorkbook } from './archive';
import { type CellTables, cellValue, MAX_TEXT } from './cell-values';
import { scanXml } from './scan-xml';

const MAX_MERGES = 50_000;
const MAX_CELL_LENGTH = 200_000;

/** Each merged block, by the address of its first cell ("2:1" for B2). */
type Merges = Map<string, { lastRow: number; wide: boolean }>;

/** Merges are listed after the cells, so they take a quick pass of their own. */
async function readMerges(archive: Archive, path: string): Promise<Merges> {
  const merges: Merges = new Map();
  let [tail, seen] = ['', 0];
  for await (const piece of archive.read(path)) {
    const blocks = (tail + piece).matchAll(/mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"/g);
    for (const [, letters = '', first, lastLetters, last] of blocks) {
      seen++;
      merges.set(`${first}:${columnIndex(letters)}`, {
        lastRow: Number(last),
        wide: letters !== lastLetters,
      });
    }
    if (seen > MAX_MERGES) break;
    tail = piece.slice(-50);
  }
  return merges;
}

/** Streams a worksheet's rows. A cell merged down several rows, as a school beside its teams, fills each. */
export async function eachSheetRow(
  archive: Archive,
  path: string,
  tables: CellTables,
  visit: (row: Row) => boolean,
): Promise<void> {
  const merges = await readMerges(archive, path);
  const carried = new Map<number, { value: string; lastRow: number }>();
  let cells: string[] = [];
  let size = 0;
  let [number, column, type, style, raw] = [0, -1, 'n', 0, ''];
  let [inValue, inPhonetics, wanted] = [false, false, true];
  let [hidden, merged] = [false, false];

  function put(index: number, value: string): void {
    while (cells.length < index) cells.push('');
    cells[index] = value;
  }

  function endCell(): void {
    const value = column < MAX_COLUMNS ? cellValue(raw, type, style, tables) : '';
    if ((size += value.length) > MAX_TEXT) throw overfullWorkbook();
    if (!isFilled(value)) return;
    const block = merges.size > 0 ? merges.get(`${number}:${column}`) : undefined;
    if (cells.length === 0) merged = block?.wide ?? false;
    put(column, value);
    if (block && block.lastRow > number) carried.set(column, { value, lastRow: block.lastRow });
  }

  function endRow(): void {
    if (cells.length === 0 || !wanted) return;
    for (const [index, { value, lastRow }] of carried) {
      if (number > lastRow) carried.delete(index);
      else if (!cells[index]) put(index, value);
      size += value.length;
    }
    size += cells.length;
    wanted = visit({ number, cells, hidden, merged });
    cells = [];
  }

  await scanXml(archive, path, {
    open(tag, attributes, empty) {
      if (tag === 'rPh') inPhonetics = true;
      inValue = (tag === 'v' || tag === 't') && !inPhonetics;
      if (tag === 'row') {
        const { r, hidden: flag } = attributes();
        [number, column, hidden] = [Number(r) || number + 1, -1, flag === '1' || flag === 'true'];
      }
      if (tag !== 'c') return;
      // Formatting leaves millions of empty cells, and attributes are slow to parse.
      const { r: address, t = 'n', s = 0 } = empty ? {} : attributes();
      column = address ? columnIndex(address) : column + 1;
      type = t;
      style = Number(s);
      raw = '';
    },
    text(text) {
      if (inValue) raw += text;
      if (raw.length > MAX_CELL_LENGTH) throw damagedWorkbook();
    },
    close(tag) {
      inValue = false;
      if (tag === 'rPh') inPhonetics = false;
      if (tag === 'c') endCell();
      if (tag === 'row') endRow();
    },
    done: () => !wanted,
  });
}

function columnIndex(address: string): number {
  let number = 0;
  for (let at = 0; at < 3; at++) {
    const letter = address.charCodeAt(at) - 64;
    if (!(letter >= 1 && letter <= 26)) break;
    number = number * 26 + letter;
  }
  if (number === 0) throw damagedWorkbook();
  return number - 1;
}
