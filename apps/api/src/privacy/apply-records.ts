// What the privacy records do to rows that come from an earlier time.
import { Membership } from '../access/membership.entity';
import type { Entity } from '../database/declared-columns';
import type { Fields } from '../database/journal';
import type { EventContents } from '../event-files/event-contents';
import { Event } from '../events/event.entity';
import { Table } from '../events/table.entity';
import type { Tables } from './declared-values';
import { Eraser } from './eraser';
import type { PrivacyRecord } from './privacy-record.entity';
import { surveyOf } from './survey';

/** Names that were added after an erasure stay until the next one. */
export function predatesErasure(event: Fields, { erasedAt }: PrivacyRecord): boolean {
  return Number(event['erasedAt'] ?? 0) < (erasedAt ?? 0);
}

function eventIdOf(entity: Entity, row: Fields): unknown {
  return row[entity === Event ? 'id' : 'eventId'];
}

/** A link that was ended was known to people who should not have it, so the event also stays off the public list. */
function withLatestLink(entity: Entity, row: Fields, { slug, tableCodes }: PrivacyRecord): Fields {
  if (entity === Event && slug) return slug === row['slug'] ? row : { ...row, slug, listed: false };
  const id = String(row['id']);
  return entity === Table && Object.hasOwn(tableCodes, id) ? { ...row, code: tableCodes[id] } : row;
}

function mapRows(tables: Tables, map: (entity: Entity, row: Fields) => Fields | undefined): Tables {
  return new Map(
    [...tables].map(([entity, rows]) => [
      entity,
      rows.map((row) => map(entity, row)).filter((row) => row !== undefined),
    ]),
  );
}

/** A whole console's rows, with all that has been erased, deleted or ended since. */
export function underRecords(tables: Tables, records: readonly PrivacyRecord[]): Tables {
  const recordOf = new Map<unknown, PrivacyRecord>(records.map((record) => [record.id, record]));
  const erasers = new Map<unknown, Eraser>();
  for (const event of tables.get(Event) ?? []) {
    const record = recordOf.get(event['id']);
    if (!record || record.deleted || !predatesErasure(event, record)) continue;
    const own = mapRows(tables, (entity, row) => (eventIdOf(entity, row) === record.id ? row : undefined));
    erasers.set(record.id, new Eraser(surveyOf(own)));
  }

  return mapRows(tables, (entity, row) => {
    const record = recordOf.get(eventIdOf(entity, row));
    if (!record) return row;
    const isRemoved =
      entity === Membership && record.removedOrganizerIds.includes(String(row['organizerId']));
    if (record.deleted || isRemoved) return undefined;
    const eraser = erasers.get(record.id);
    const stamp = eraser && entity === Event ? { erasedAt: record.erasedAt } : {};
    return { ...withLatestLink(entity, row, record), ...eraser?.changeTo(entity, row), ...stamp };
  });
}

/** An event file's rows, with no link or table code that has been ended since. */
export function withLatestLinks({ event, rows }: EventContents, record: PrivacyRecord): EventContents {
  const tables = (rows.get(Table) ?? []).map((row) => withLatestLink(Table, row, record));
  return {
    event: { ...event, ...withLatestLink(Event, { ...event }, record) },
    rows: new Map(rows).set(Table, tables),
  };
}
