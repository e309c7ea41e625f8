import type { Facts } from '@plunge/event';

/**
 * The teams and tables whose own matches have changed since a version, or nothing if the desk has acted, which may
 * concern anybody. It decides only whose snapshots come first, so it need not be complete.
 */
export function touchedSince(
  { event, matches, sheets, calls }: Facts,
  version: number,
): Set<string | null> | undefined {
  if (event.lastAction > version) return undefined;
  const touched = new Set<string | null>();
  for (const match of matches.all)
    if (match.version > version) touched.add(match.a).add(match.b).add(match.tableId);
  for (const rows of [sheets.all, calls.all])
    for (const row of rows) if (row.version > version) touched.add(row.tableId);
  return touched;
}
