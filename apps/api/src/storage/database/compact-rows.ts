// Rows as they are kept in memory, where most of a large event is its sheets' text and the same few ids over and over.
import type { EventRow, Fields, StoredSheet } from '@plunge/event';
import type { Entity } from '../entities/columns';
import { DECLARED_COLUMNS } from '../entities/entities';
import { StoredSheetEntity } from '../entities/event-tables';

const BYTES = Symbol();
const CONTENT = {
  enumerable: true,
  get(this: { [BYTES]: Buffer }): string {
    return this[BYTES].toString();
  },
};

/** It reads, copies and compares as any other row does. */
function withTextOutsideHeap({ content, ...row }: StoredSheet): EventRow {
  return Object.defineProperties(row, { [BYTES]: { value: Buffer.from(content) }, content: CONTENT });
}

/** Gives a function for one load, whose rows then share a single copy of each id. */
export function compacter(): (entity: Entity, rows: EventRow[]) => EventRow[] {
  const ids = new Map<string, string>();
  return (entity, rows) => {
    const columns = Object.entries(DECLARED_COLUMNS.get(entity) ?? {});
    for (const [column] of columns.filter(([, holds]) => holds === 'reference')) {
      for (const row of rows as object[] as Fields[]) {
        const id = row[column];
        if (typeof id !== 'string') continue;
        if (ids.has(id)) row[column] = ids.get(id);
        else ids.set(id, id);
      }
    }
    return entity === StoredSheetEntity ? (rows as StoredSheet[]).map(withTextOutsideHeap) : rows;
  };
}
