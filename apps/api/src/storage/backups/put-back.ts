// Putting one event back from its save. Every other event goes on being scored, and its sockets stay open.
import type { Backup } from '@plunge/contracts';
import { newTableCode, Refusal, slugOnArrival, type Event } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { realSources } from '../../sources';
import type { Database } from '../database/database';
import { deleteLeftovers, PORTABLE_TABLES } from '../database/event-contents';
import { giveOwnerUnclaimedEvents } from '../database/owner';
import { endSchoolLinks } from '../database/school-links';
import { takenSlugs } from '../database/taken-slugs';
import { EventEntity, MembershipEntity, SchoolEntity, TableEntity } from '../entities/event-tables';
import { noteLastVersion, returningVersion } from '../entities/last-version';
import { OrganizerEntity } from '../entities/organizer';
import { SchoolLinkEntity } from '../entities/school-link';
import { holdersOfCodes, releaseCodes } from '../event-files/moving-codes';
import { isDuplicate } from '../sql/faults';
import { newStamp } from '../sql/lineage';
import { insertRows, raiseVersion, updateRows } from '../sql/plain-sql';
import type { BackupStore } from './backup-store';
import { SavedRows } from './saved-rows';

/** Gives the save of what it replaced, if the event was here. */
export async function putBack(
  database: Database,
  store: BackupStore,
  copy: string,
  eventId: string,
): Promise<Backup | undefined> {
  const before = await database.read((manager) => manager.findOneBy(EventEntity, { id: eventId }));
  let replaced = before ? await store.take('restore', eventId) : undefined;
  await SavedRows.of(copy, (saved) =>
    database.writeAfterOthers(async (manager) => {
      // On PostgreSQL this is also the event's lock.
      const position = await raiseVersion(manager, eventId);
      // Writes wait for a save only if the event has changed since the first.
      if (position && position.version - 1 !== before?.version) {
        if (replaced) await store.remove(replaced.name);
        replaced = await store.take('restore', eventId);
      }
      await replaceEvent(database, manager, saved, eventId);
    }),
  ).catch((error: unknown) => {
    throw isDuplicate(error) ? new Refusal('conflict', msg('server.backup.eventClashes')) : error;
  });
  database.changed$.next(eventId);
  return replaced;
}

/** An event that is here keeps its own row, and with it its seasons, organizers, links and table codes. */
async function replaceEvent(
  database: Database,
  manager: EntityManager,
  saved: SavedRows,
  eventId: string,
): Promise<void> {
  const { privacy } = database;
  const present = await manager.findOneBy(EventEntity, { id: eventId });
  const earlier = await saved.manager.findOneByOrFail(EventEntity, { id: eventId });
  if (present) await noteLastVersion(manager, present);
  const version = await returningVersion(manager, earlier);
  const event: Event = { ...earlier, version, lastRemoval: version, stamps: newStamp() };
  const codes = new Map((await manager.findBy(TableEntity, { eventId })).map(({ id, code }) => [id, code]));

  if (present) {
    const kept = ['id', 'slug', 'listed'];
    await updateRows(
      manager,
      EventEntity,
      Object.keys(event).filter((column) => !kept.includes(column)),
      [event],
    );
  } else {
    await deleteLeftovers(manager, eventId);
    const slug = slugOnArrival(realSources(), event, await takenSlugs(privacy, manager));
    await insertRows(manager, EventEntity, [{ ...event, slug }]);
    const known = new Set((await manager.find(OrganizerEntity)).map(({ id }) => id));
    const members = await saved.manager.find(MembershipEntity);
    await insertRows(
      manager,
      MembershipEntity,
      members.filter(({ organizerId }) => known.has(organizerId)),
    );
    await giveOwnerUnclaimedEvents(manager);
  }

  for (const table of PORTABLE_TABLES) {
    await manager.delete(table, { eventId });
    if (table === TableEntity) await insertTables(database, manager, saved, codes);
    else await saved.insertInto(manager, table);
  }

  const schools = new Set((await manager.findBy(SchoolEntity, { eventId })).map(({ id }) => id));
  const links = await manager.findBy(SchoolLinkEntity, { eventId });
  await endSchoolLinks(
    privacy,
    manager,
    links.filter(({ schoolId }) => !schools.has(schoolId)),
  );
}

/** A table that comes back takes its code from an earlier meeting. If any other has taken that, it gets a new one. */
async function insertTables(
  database: Database,
  manager: EntityManager,
  saved: SavedRows,
  present: Map<string, string>,
): Promise<void> {
  const tables = await saved.manager.find(TableEntity);
  const returning = tables.filter(({ id }) => !present.has(id));
  const earlier = new Set(returning.flatMap(({ earlierIds }) => earlierIds ?? []));
  const holders = await holdersOfCodes(manager, returning);
  const others = holders.filter(({ id }) => !earlier.has(id));
  await releaseCodes(
    database,
    manager,
    holders.filter(({ id }) => earlier.has(id)),
  );
  const taken = new Set([...others.map(({ code }) => code), ...present.values()]);
  await insertRows(
    manager,
    TableEntity,
    tables.map((table) => ({
      ...table,
      code: present.get(table.id) ?? (taken.has(table.code) ? newTableCode(realSources()) : table.code),
    })),
  );
}
