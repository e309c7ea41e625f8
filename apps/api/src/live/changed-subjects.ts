import type { Facts } from '@plunge/event';

/**
 * The ids of the teams and tables whose own matches have changed since a version. It is undefined after an action at
 * the desk, which may concern anybody. It only decides which snapshots are sent first, so it need not be complete.
 */
export function changedSubjects(
  { event, matches, sheets, calls }: Facts,
  version: number,
): Set<string | null> | undefined {
  if (event.lastAction > version) return undefined;
  const subjects = new Set<string | null>();
  for (const match of matches.all)
    if (match.version > version) subjects.add(match.a).add(match.b).add(match.tableId);
  for (const rows of [sheets.all, calls.all])
    for (const row of rows) if (row.version > version) subjects.add(row.tableId);
  return subjects;
}
