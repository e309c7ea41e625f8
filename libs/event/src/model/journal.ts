import type { Message } from '@plunge/i18n';

export type Fields = Record<string, unknown>;

/** What a write did to one row. An update holds only the fields that changed. */
export type Change = { table: string; id: string } & (
  | { kind: 'update'; before: Fields; after: Fields }
  | { kind: 'insert'; row: Fields }
  | { kind: 'remove'; row: Fields }
);

export function sameValue(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/** What an organizer's write did, in words and row by row. */
export class Journal {
  readonly notes: Message[] = [];
  readonly changes: Change[] = [];
  undoable = true;

  updated(table: string, id: string, row: object, change: object): void {
    const was = row as Fields;
    const changed = Object.entries(change).filter(
      ([field, value]) => value !== undefined && !sameValue(was[field], value),
    );
    if (changed.length === 0) return;
    const before = Object.fromEntries(changed.map(([field]) => [field, was[field] ?? null]));
    this.changes.push({ kind: 'update', table, id, before, after: Object.fromEntries(changed) });
  }
}
