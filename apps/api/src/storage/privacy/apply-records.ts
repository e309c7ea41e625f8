// Applies the privacy records to rows from a backup or an event file.
import type { Fields } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import type { EventContents } from '../database/event-contents';
import type { Entity } from '../entities/columns';
import { EVENT_TABLES } from '../entities/entities';
import { EventEntity, MembershipEntity, TableEntity } from '../entities/event-tables';
import { OrganizerEntity } from '../entities/organizer';
import {
  linkRecordId,
  organizerRecordId,
  seasonRecordId,
  type PrivacyRecord,
} from '../entities/privacy-record';
import { SchoolLinkEntity } from '../entities/school-link';
import { SeasonEntity } from '../entities/season';
import { TokenEntity } from '../entities/token';
import { rowsWith, updateRows } from '../sql/plain-sql';
import { pagesOf, rowSizes } from '../sql/row-sizes';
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

/** The row with all that has been deleted or ended since, or nothing if it may not exist. */
function underRecords(
  entity: Entity,
  row: Fields,
  recordOf: Map<unknown, PrivacyRecord>,
): Fields | undefined {
  if (accessRecordIds(entity, row).some((id) => recordOf.get(id)?.deleted)) return undefined;
  if (entity === SeasonEntity)
    return { ...row, slug: recordOf.get(seasonRecordId(String(row['id'])))?.slug ?? row['slug'] };
  const record = recordOf.get(eventIdOf(entity, row));
  if (!record) return row;
  const isRemoved =
    entity === MembershipEntity && record.removedOrganizerIds.includes(String(row['organizerId']));
  return record.deleted || isRemoved ? undefined : withLatestLink(entity, row, record);
}

async function* pagesOfEvent(manager: EntityManager, eventId: string): AsyncGenerator<[Entity, Fields[]]> {
  const load = (entity: Entity, ids: readonly string[]): Promise<Fields[]> =>
    rowsWith(manager, entity as Entity<Fields>, 'id', ids);
  yield [EventEntity, await load(EventEntity, [eventId])];
  for (const table of EVENT_TABLES)
    for (const page of pagesOf(await rowSizes(manager, table, eventId)))
      for (const [entity, ids] of page) yield [entity, await load(entity, ids)];
}

async function eraseAgain(manager: EntityManager, { id, erasedAt }: PrivacyRecord): Promise<void> {
  const survey = surveyOf(new Map());
  for await (const page of pagesOfEvent(manager, id)) surveyOf(new Map([page]), survey);
  const eraser = new Eraser(survey);
  for await (const [entity, rows] of pagesOfEvent(manager, id)) {
    for (const row of rows) {
      const change = { ...eraser.changeTo(entity, row), ...(entity === EventEntity && { erasedAt }) };
      const names = Object.keys(change);
      if (names.length > 0)
        await updateRows(manager, entity as Entity<{ id: string }>, names, [
          { ...change, id: String(row['id']) },
        ]);
    }
  }
}

type Step = () => Promise<unknown>;

/** What must be done to a whole database for it to obey the records. Finding that out reads no event's large tables. */
export async function stepsDue(manager: EntityManager, records: readonly PrivacyRecord[]): Promise<Step[]> {
  const recordOf = new Map<unknown, PrivacyRecord>(records.map((record) => [record.id, record]));
  const recoded = records.flatMap(({ tableCodes }) => Object.keys(tableCodes));
  const [first, steps]: [Step[], Step[]] = [[], []];
  for (const each of [
    TokenEntity,
    SchoolLinkEntity,
    MembershipEntity,
    OrganizerEntity,
    SeasonEntity,
    TableEntity,
    EventEntity,
  ]) {
    const entity = each as Entity as Entity<Fields>;
    const rows =
      each === TableEntity ? await rowsWith(manager, entity, 'id', recoded) : await manager.find(entity);
    for (const row of rows) {
      const key = 'hash' in row ? { hash: row['hash'] } : { id: row['id'] };
      const allowed = underRecords(entity, row, recordOf);
      const change = Object.entries(allowed ?? {}).filter(([column, value]) => value !== row[column]);
      if (!allowed) first.push(() => manager.delete(entity, key));
      // A code moves between meetings, so each table gives its own up before any takes another.
      if (change.length > 0 && each === TableEntity)
        first.push(() => manager.update(entity.name, key, { code: `~${String(row['id'])}` }));
      if (change.length > 0) steps.push(() => manager.update(entity.name, key, Object.fromEntries(change)));
      const record = allowed && each === EventEntity && recordOf.get(row['id']);
      if (record && predatesErasure(row, record)) steps.push(() => eraseAgain(manager, record));
    }
  }
  return [...first, ...steps];
}

/** Erases, deletes and ends again what the records say. */
export async function applyRecords(manager: EntityManager, records: readonly PrivacyRecord[]): Promise<void> {
  for (const step of await stepsDue(manager, records)) await step();
}

/** An event file's rows, with no link or table code that has been ended since. */
export function withLatestLinks({ event, rows }: EventContents, record: PrivacyRecord): EventContents {
  const tables = (rows.get(TableEntity) ?? []).map((row) => withLatestLink(TableEntity, row, record));
  return {
    event: { ...event, ...withLatestLink(EventEntity, { ...event }, record) },
    rows: new Map(rows).set(TableEntity, tables),
  };
}
