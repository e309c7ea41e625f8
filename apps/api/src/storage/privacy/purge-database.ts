// Not translated: its only text is SQL.
// Erasure within a backup. It goes by the tables that the backup has, so one from before an upgrade still suits the older version.
import type { Fields } from '@plunge/event';
import type { DataSource, EntityMetadata } from 'typeorm';
import type { Entity } from '../entities/columns';
import { DECLARED_COLUMNS, EVENT_TABLES } from '../entities/entities';
import { EventEntity } from '../entities/event-tables';
import type { PrivacyRecord } from '../entities/privacy-record';
import { predatesErasure } from './apply-records';
import { Eraser } from './eraser';
import { surveyOf, withEarlier, type Survey } from './survey';

export interface Purge {
  record: PrivacyRecord;
  /** Known only at the moment of erasing, since no record may hold a name. */
  present?: { survey: Survey; kept: ReadonlySet<string> };
}

function isJson(metadata: EntityMetadata, column: string): boolean {
  return metadata.findColumnWithPropertyName(column)?.type === 'simple-json';
}

/** One at a time, so that the largest event takes no more memory than its largest row. */
async function* rowsOf(
  source: DataSource,
  entity: Entity,
  eventId: string,
): AsyncGenerator<Fields, undefined> {
  const metadata = source.getMetadata(entity);
  if (!(await source.createQueryRunner().hasTable(metadata.tableName))) return;
  const from = `FROM "${metadata.tableName}" WHERE`;
  const key = entity === EventEntity ? 'id' : 'eventId';
  for (const { at } of await source.query<{ at: number }[]>(`SELECT rowid AS at ${from} "${key}" = ?`, [
    eventId,
  ])) {
    for (const row of await source.query<Fields[]>(`SELECT * ${from} rowid = ?`, [at])) {
      for (const [column, value] of Object.entries(row))
        if (typeof value === 'string' && isJson(metadata, column)) row[column] = JSON.parse(value);
      yield row;
    }
  }
}

async function update(source: DataSource, entity: Entity, row: Fields, change: Fields): Promise<void> {
  const metadata = source.getMetadata(entity);
  for (const [column, value] of Object.entries(change)) {
    const stored = value !== null && isJson(metadata, column) ? JSON.stringify(value) : value;
    await source.query(`UPDATE "${metadata.tableName}" SET "${column}" = ? WHERE id = ?`, [
      stored,
      row['id'],
    ]);
  }
}

/** A copy that was made while an event was being deleted has some of its rows, but no longer the event. */
async function removeRemains(source: DataSource, eventId: string): Promise<boolean> {
  let isChanged = false;
  for (const { name } of EVENT_TABLES) {
    if (!(await source.createQueryRunner().hasTable(name))) continue;
    const rows = `FROM "${name}" WHERE "eventId" = ?`;
    if ((await source.query<unknown[]>(`SELECT 1 ${rows} LIMIT 1`, [eventId])).length === 0) continue;
    await source.query(`DELETE ${rows}`, [eventId]);
    isChanged = true;
  }
  return isChanged;
}

/** Says whether there was anything to do. */
export async function purgeDatabase(source: DataSource, { record, present }: Purge): Promise<boolean> {
  const { value: event } = await rowsOf(source, EventEntity, record.id).next();
  if (!event) return removeRemains(source, record.id);
  if (record.deleted) {
    await source.query('DELETE FROM tokens WHERE "eventId" = ?', [record.id]);
    await source.query('DELETE FROM events WHERE id = ?', [record.id]);
    return true;
  }
  if (!present && !predatesErasure(event, record)) return false;

  const own = surveyOf(new Map());
  for (const entity of DECLARED_COLUMNS.keys())
    for await (const row of rowsOf(source, entity, record.id)) surveyOf(new Map([[entity, [row]]]), own);
  const eraser = new Eraser(present ? withEarlier(present.survey, own) : own, present?.kept);
  for (const entity of DECLARED_COLUMNS.keys())
    for await (const row of rowsOf(source, entity, record.id))
      await update(source, entity, row, eraser.changeTo(entity, row));
  if ('erasedAt' in event) await update(source, EventEntity, event, { erasedAt: record.erasedAt });
  return true;
}
