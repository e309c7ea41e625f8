// Not translated: its only text is SQL.
// How much an event holds. Both databases know the length of a value without reading it.
import type { EntityManager } from 'typeorm';
import type { Entity } from '../entities/columns';
import { query } from './plain-sql';

/** A page is read in a few milliseconds, which is as long as anything else waits for it. */
const [PAGE_ROWS, PAGE_BYTES] = [400, 500_000];
const CHANGED = 'WHERE "eventId" = ? AND version > ?';

export interface TableSize {
  entity: Entity;
  rows: number;
  /** Of its text and JSON. */
  bytes: number;
}

export interface RowSize {
  entity: Entity;
  id: string;
  version: number;
  bytes: number;
}

const lengths = new Map<Entity, string>();

function lengthOf({ dataSource }: EntityManager, entity: Entity): string {
  const sql =
    lengths.get(entity) ??
    dataSource
      .getMetadata(entity)
      .columns.filter(({ type }) => type === 'text' || type === 'simple-json')
      .map(({ propertyName }) => `coalesce(octet_length("${propertyName}"), 0)`)
      .join(' + ');
  lengths.set(entity, sql);
  return sql;
}

/** Of these tables, those that have rows of the event from after this version. */
export async function tableSizes(
  manager: EntityManager,
  entities: readonly Entity[],
  eventId: string,
  since = -1,
): Promise<TableSize[]> {
  const parts = entities.map(
    (entity, index) =>
      `SELECT ${index}, count(*), sum(${lengthOf(manager, entity)}) FROM "${entity.name}" ${CHANGED}`,
  );
  const counted = await query(
    manager,
    parts.join(' UNION ALL '),
    entities.flatMap(() => [eventId, since]),
  );
  return counted.flatMap(([index, rows, bytes]) => {
    const entity = entities[Number(index)];
    return entity && Number(rows) > 0 ? { entity, rows: Number(rows), bytes: Number(bytes) } : [];
  });
}

export async function rowSizes(
  manager: EntityManager,
  entity: Entity,
  eventId: string,
  since = -1,
): Promise<RowSize[]> {
  const sql = `SELECT id, version, ${lengthOf(manager, entity)} FROM "${entity.name}" ${CHANGED}`;
  return (await query(manager, sql, [eventId, since])).map(([id, version, bytes]) => ({
    entity,
    id: String(id),
    version: Number(version),
    bytes: Number(bytes),
  }));
}

export async function idsIn(manager: EntityManager, entity: Entity, eventId: string): Promise<Set<string>> {
  const rows = await query(manager, `SELECT id FROM "${entity.name}" WHERE "eventId" = ?`, [eventId]);
  return new Set(rows.map(([id]) => String(id)));
}

/** The ids of a few rows, by their table. */
export type Page = Map<Entity, string[]>;

/** Cuts rows into pages, in their order. There is always one. Work that is slower than reading takes a `share` of a page. */
export function pagesOf(rows: readonly RowSize[], share = 1): Page[] {
  let [page, count, size] = [new Map<Entity, string[]>(), 0, 0];
  const pages = [page];
  for (const { entity, id, bytes } of rows) {
    if (count >= share * PAGE_ROWS || (count > 0 && size + bytes > share * PAGE_BYTES)) {
      [page, count, size] = [new Map<Entity, string[]>(), 0, 0];
      pages.push(page);
    }
    if (!page.get(entity)?.push(id)) page.set(entity, [id]);
    [count, size] = [count + 1, size + bytes];
  }
  return pages;
}
