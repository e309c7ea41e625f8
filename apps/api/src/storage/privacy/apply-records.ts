// Applies the privacy records to rows from a backup or an event file.
import type { Fields } from '@plunge/event';
import type { EventContents } from '../database/event-contents';
import type { Entity } from '../entities/columns';
import { EventEntity, MembershipEntity, TableEntity } from '../entities/event-tables';
import { OrganizerEntity } from '../entities/organizer';
import { linkRecordId, organizerRecordId, type PrivacyRecord } from '../entities/privacy-record';
import { SchoolLinkEntity } from '../entities/school-link';
import { TokenEntity } from '../entities/token';
import type { Tables } from './declared-values';
import { Eraser } from './eraser';
import { surveyOf } from './survey';

/** Names that were added after an erasure stay until the next one. */
export function predatesErasure(event: Fields, { erasedAt }: PrivacyRecord): boolean {
  return Number(event['erasedAt'] ?? 0) < (erasedAt ?? 0);
}

function eventIdOf(entity: Entity, row: Fields): unknown {
  return row[entity === EventEntity ? 'id' : 'eventId'];
}

/** A link that was ended was known to people who should not have it, so the event also stays off the public list. */
function withLatestLink(entity: Entity, row: Fields, { slug, tableCodes }: PrivacyRecord): Fields {
  if (entity === EventEntity && slug) return slug === row['slug'] ? row : { ...row, slug, listed: false };
  const id = String(row['id']);
  return entity === TableEntity && Object.hasOwn(tableCodes, id) ? { ...row, code: tableCodes[id] } : row;
}

/** The records that would end a row that gives access. */
function accessRecordIds(entity: Entity, row: Fields): string[] {
  const organizer = organizerRecordId(String(row[entity === OrganizerEntity ? 'id' : 'organizerId']));
  if (entity === SchoolLinkEntity) return [linkRecordId(String(row['hash']))];
  if (entity === TokenEntity) return [organizer, linkRecordId(String(row['hash']))];
  return entity === OrganizerEntity || entity === MembershipEntity ? [organizer] : [];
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
  for (const event of tables.get(EventEntity) ?? []) {
    const record = recordOf.get(event['id']);
    if (!record || record.deleted || !predatesErasure(event, record)) continue;
    const own = mapRows(tables, (entity, row) => (eventIdOf(entity, row) === record.id ? row : undefined));
    erasers.set(record.id, new Eraser(surveyOf(own)));
  }

  return mapRows(tables, (entity, row) => {
    if (accessRecordIds(entity, row).some((id) => recordOf.get(id)?.deleted)) return undefined;
    const record = recordOf.get(eventIdOf(entity, row));
    if (!record) return row;
    const isRemoved =
      entity === MembershipEntity && record.removedOrganizerIds.includes(String(row['organizerId']));
    if (record.deleted || isRemoved) return undefined;
    const eraser = erasers.get(record.id);
    const stamp = eraser && entity === EventEntity ? { erasedAt: record.erasedAt } : {};
    return { ...withLatestLink(entity, row, record), ...eraser?.changeTo(entity, row), ...stamp };
  });
}

/** An event file's rows, with no link or table code that has been ended since. */
export function withLatestLinks({ event, rows }: EventContents, record: PrivacyRecord): EventContents {
  const tables = (rows.get(TableEntity) ?? []).map((row) => withLatestLink(TableEntity, row, record));
  return {
    event: { ...event, ...withLatestLink(EventEntity, { ...event }, record) },
    rows: new Map(rows).set(TableEntity, tables),
  };
}
