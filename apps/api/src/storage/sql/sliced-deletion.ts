// Not translated: its only text is SQL.
// Deleting an event from SQLite, where one statement for all its rows would stop every other event.
import type { EntityManager } from 'typeorm';
import { EVENT_TABLES } from '../entities/entities';
import { EventEntity, MembershipEntity, TableEntity } from '../entities/event-tables';

const SLICE_MS = 10;
const ROWS_A_STATEMENT = 10;

/** Their rows are reached only through their event. An organizer's place and a table's code lead to it, so they go at once. */
const LEFT_FOR_LATER = EVENT_TABLES.filter(
  (table) => table !== MembershipEntity && table !== TableEntity,
).map(({ name }) => name);

/** With foreign keys off, deletes the event and all that depends on it, except the rows that no reader can then reach. */
export function deleteHead(manager: EntityManager, eventId: string): Promise<void> {
  const cascade = async (table: string, where: string): Promise<void> => {
    for (const { tableName, foreignKeys } of manager.dataSource.entityMetadatas) {
      if (LEFT_FOR_LATER.includes(tableName)) continue;
      for (const { referencedTablePath, columnNames, referencedColumnNames } of foreignKeys) {
        if (referencedTablePath !== table) continue;
        const owners = `SELECT "${referencedColumnNames.join()}" FROM "${table}" WHERE ${where}`;
        await cascade(tableName, `"${columnNames.join()}" IN (${owners})`);
      }
    }
    await manager.query(`DELETE FROM "${table}" WHERE ${where}`, [eventId]);
  };
  return cascade(EventEntity.name, 'id = ?');
}

/** Every deleted event leaves its last version. */
const DELETED = 'SELECT id FROM "lastVersions" WHERE id NOT IN (SELECT id FROM events)';

/** Deletes some of the rows whose event is gone, and says whether any may be left. */
export async function deleteSlice(manager: EntityManager): Promise<boolean> {
  const until = performance.now() + SLICE_MS;
  for (const table of LEFT_FOR_LATER) {
    const [first] = await manager.query<{ eventId: string }[]>(
      `SELECT "eventId" FROM "${table}" WHERE "eventId" IN (${DELETED}) LIMIT 1`,
    );
    if (!first) continue;
    const sql = `DELETE FROM "${table}" WHERE rowid IN
      (SELECT rowid FROM "${table}" WHERE "eventId" = ? LIMIT ${ROWS_A_STATEMENT}) RETURNING 1`;
    while ((await manager.query<unknown[]>(sql, [first.eventId])).length > 0)
      if (performance.now() > until) break;
    return true;
  }
  return false;
}
