export interface Group<Item> {
  title: string;
  items: readonly Item[];
}

export interface Space {
  /** The most that a page has room for. */
  columns: number;
  rows: number;
  /** A short list is drawn larger, but no larger than if it had this many rows. */
  fewestRows: number;
  /** Splits a lone column of more rows than that, whose names would stand far from their figures. */
  split?: boolean;
}

export interface Page<Item> extends Group<Item> {
  columns: number;
  rows: number;
}

/** Cuts lists into pages. Each list starts a page, and its pages are as evenly filled as they can be. */
export function pagesOf<Item>(groups: readonly Group<Item>[], space: Space): Page<Item>[] {
  return groups.flatMap(({ title, items }) => {
    const count = Math.ceil(items.length / (space.columns * space.rows));
    const size = Math.ceil(items.length / count);
    const columns = Math.max(Math.ceil(size / space.rows), space.split && size > space.fewestRows ? 2 : 1);
    const rows = Math.max(space.fewestRows, Math.ceil(size / columns));
    return Array.from({ length: count }, (_, page) => ({
      ...{ title, columns, rows },
      items: items.slice(
        Math.ceil((page * items.length) / count),
        Math.ceil(((page + 1) * items.length) / count),
      ),
    }));
  });
}

/** Large type for a list of up to two pages. A longer one is set closer, since every team waits for its page. */
export function spaceForTeams(count: number, wide: boolean): Space {
  const large = { columns: wide ? 3 : 2, rows: 12, fewestRows: 6, split: true };
  return count <= 2 * large.columns * large.rows ? large : closeSpace(wide);
}

/** The most rows of one line that can still be read from across a room. */
export function closeSpace(wide: boolean): Space {
  return { columns: wide ? 4 : 3, rows: 16, fewestRows: 6, split: true };
}

/** Standings and scores that would need more pages in large type are set closer. */
export const MAX_LARGE_PAGES = 6;

export function spaceForStandings(wide: boolean): Space {
  return { columns: wide ? 2 : 1, rows: 12, fewestRows: 6, split: wide };
}

export function spaceForScores(groups: readonly Group<unknown>[], wide: boolean): Space {
  const large = { columns: wide ? 3 : 2, rows: 6, fewestRows: 3, split: wide };
  return pagesOf(groups, large).length > MAX_LARGE_PAGES
    ? { ...large, columns: large.columns + 1, rows: 8 }
    : large;
}

const CYCLE_MS = 60_000;
const SHORTEST_PAGE_MS = 4000;

/** Pages turn faster where that brings them all round within a minute, but never too fast to read. */
export function msForPage(count: number, usualMs: number): number {
  return Math.max(SHORTEST_PAGE_MS, Math.min(usualMs, CYCLE_MS / count));
}
