// Which bytes of a SQLite file hold nothing, by https://www.sqlite.org/fileformat2.html.

export type Span = [start: number, end: number];

/** By a page's first byte. Any other page begins with a page's number, whose first byte is then 0 or 1. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const MAX_PAGES = 2 ** 25;

export interface Layout {
  pageSize: number;
  pages: number;
  firstTrunk: number;
  freePages: number;
}

/** From the file's first 100 bytes. It is undefined for a file whose pages cannot be told apart by their first byte. */
export function layoutOf(header: Buffer): Layout | undefined {
  const [size, pages] = [header.readUInt16BE(16), header.readUInt32BE(28)];
  const isAutoVacuumed = header.readUInt32BE(52) !== 0;
  if (size === 1 || isAutoVacuumed || pages >= MAX_PAGES) return undefined;
  return { pageSize: size, pages, firstTrunk: header.readUInt32BE(32), freePages: header.readUInt32BE(36) };
}

/** Each free page that `isWanted`, and how many bytes at its start are in use, as a part of the list of free pages. */
export function freePagesOf(
  { firstTrunk, freePages }: Layout,
  read: (number: number) => Buffer,
  isWanted: (number: number) => boolean,
): Map<number, number> {
  const free = new Map<number, number>();
  let [number, count] = [firstTrunk, 0];
  while (number !== 0 && count < freePages) {
    const trunk = read(number);
    const leaves = trunk.readUInt32BE(4);
    free.set(number, 8 + 4 * leaves);
    for (let index = 0; index < leaves; index++) {
      const leaf = trunk.readUInt32BE(8 + 4 * index);
      if (isWanted(leaf)) free.set(leaf, 0);
    }
    [number, count] = [trunk.readUInt32BE(0), count + 1 + leaves];
  }
  if (number !== 0 || count !== freePages) throw new Error("The database's list of free pages is damaged.");
  return free;
}

/** In a page of a table or an index, the gap before its rows and the holes between them. Not for the file's first page. */
export function unusedIn(page: Buffer): Span[] {
  const header = HEADER_BYTES[page.readUInt8(0)];
  if (header === undefined) return [];
  const spans: Span[] = [[header + 2 * page.readUInt16BE(3), page.readUInt16BE(5)]];
  let [hole, end] = [page.readUInt16BE(1), page.readUInt16BE(5)];
  while (hole >= end && hole > 0 && hole + 4 <= page.length) {
    end = hole + Math.max(4, page.readUInt16BE(hole + 2));
    spans.push([hole + 4, end]);
    hole = page.readUInt16BE(hole);
  }
  if (hole !== 0 || end > page.length || spans.some(([from, to]) => from > to))
    throw new Error('A page of the database is damaged.');
  return spans;
}

/** The numbers of the pages in a write-ahead log. `read` gives its bytes at a place. */
export function pagesInLog(logBytes: number, read: (at: number, length: number) => Buffer): number[] {
  if (logBytes < 32) return [];
  const frameBytes = 24 + read(8, 4).readUInt32BE(0);
  const frames = Math.floor((logBytes - 32) / frameBytes);
  return Array.from({ length: frames }, (_, frame) => read(32 + frame * frameBytes, 4).readUInt32BE(0));
}
