// A table's code moves from each meeting to the next, so that its tent goes on working.
// These run in a write outside events. Only one of those runs at a time, so it may lock several events.
import { newTableCode, type Event, type Table } from '@plunge/event';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { realSources } from '../../sources';
import type { Database } from '../database/database';
import type { EventContents } from '../database/event-contents';
import { isOwner } from '../database/owner';
import { EventEntity, MembershipEntity, TableEntity } from '../entities/event-tables';
import { rowsWith } from '../sql/plain-sql';

export function tablesIn({ rows }: EventContents): Table[] {
  return (rows.get(TableEntity) ?? []) as unknown as Table[];
}

export function holdersOfCodes(manager: EntityManager, tables: readonly Table[]): Promise<Table[]> {
  const codes = tables.map(({ code }) => code);
  return rowsWith(manager, TableEntity, 'code', codes);
}

async function earlierTables(manager: EntityManager, tables: readonly Table[]): Promise<Map<string, Table>> {
  const ids = tables.flatMap(({ earlierIds }) => earlierIds ?? []);
  return new Map((await rowsWith(manager, TableEntity, 'id', ids)).map((table) => [table.id, table]));
}

/** The ids of the tables whose code is on record, because one was replaced. A restore gives them that code. */
async function onRecord({ privacy }: Database, manager: EntityManager): Promise<Set<string>> {
  return new Set((await privacy.all(manager)).flatMap(({ tableCodes }) => Object.keys(tableCodes)));
}

/** A move is not put on record, so a restore takes it back. A code that is on record already must follow it. */
async function setCodes(
  database: Database,
  manager: EntityManager,
  tables: readonly Table[],
  recorded: ReadonlySet<string>,
): Promise<void> {
  for (const eventId of new Set(tables.map((table) => table.eventId))) {
    const own = tables.filter((table) => table.eventId === eventId);
    await (await database.begin(manager, eventId)).updateAll('tables', ['code', 'earlierIds'], own);
    const codes = Object.fromEntries(
      own.flatMap(({ id, code }) => (recorded.has(id) ? [[id, code] as const] : [])),
    );
    await database.privacy.change(manager, eventId, ({ tableCodes }) => ({
      tableCodes: { ...tableCodes, ...codes },
    }));
  }
}

function recoded(table: Table): Table {
  return { ...table, code: newTableCode(realSources()) };
}

/** Gives these tables new codes, so that others can have theirs. */
export async function releaseCodes(
  database: Database,
  manager: EntityManager,
  tables: readonly Table[],
): Promise<void> {
  await setCodes(database, manager, tables.map(recoded), await onRecord(database, manager));
}

/** The meetings that have followed this one, latest first. */
export async function laterMeetings(manager: EntityManager, eventId: string): Promise<Event[]> {
  const meetings = await manager.find(EventEntity, {
    where: { meeting: Not(IsNull()) },
    order: { createdAt: 'DESC' },
  });
  return meetings.filter(({ meeting }) => meeting?.earlierIds.includes(eventId));
}

/** Before the latest meeting is deleted, each code goes back to the last table that had it. */
export function giveCodesBack(database: Database, eventId: string): Promise<void> {
  return database.writeOutsideEvents(async (manager) => {
    const tables = await manager.findBy(TableEntity, { eventId });
    const earlier = await earlierTables(manager, tables);
    if (earlier.size === 0 || (await laterMeetings(manager, eventId)).length > 0) return;
    const recorded = await onRecord(database, manager);
    const [givers, takers]: [Table[], Table[]] = [[], []];
    for (const table of tables) {
      const [last] = table.earlierIds?.flatMap((id) => earlier.get(id) ?? []) ?? [];
      if (!last) continue;
      // With no earlier tables left, a second try at deleting moves nothing.
      givers.push({ ...recoded(table), earlierIds: [] });
      takers.push({ ...last, code: table.code });
      // Otherwise a backup that still has this meeting would give the code to two tables.
      if (table.earlierIds?.some((id) => recorded.has(id))) recorded.add(table.id);
    }
    await setCodes(database, manager, [...givers, ...takers], recorded);
  });
}

/**
 * A file could name anybody's tables as its earlier ones, and so send them sheets. It keeps those of this organizer's
 * events. The first organizer's also keeps those that are not here, as their files may be opened next.
 */
export async function withOwnEarlierTables(
  manager: EntityManager,
  organizerId: string,
  contents: EventContents,
): Promise<EventContents> {
  const tables = tablesIn(contents);
  const earlier = await earlierTables(manager, tables);
  const own = new Set(
    (await manager.findBy(MembershipEntity, { organizerId })).map(({ eventId }) => eventId),
  );
  const isFirst = await isOwner(manager, organizerId);
  const isKept = (id: string): boolean =>
    earlier.has(id) ? own.has(earlier.get(id)?.eventId ?? '') : isFirst;
  const kept = tables.map((table) => ({ ...table, earlierIds: table.earlierIds?.filter(isKept) ?? null }));
  return { event: contents.event, rows: new Map(contents.rows).set(TableEntity, kept) };
}
