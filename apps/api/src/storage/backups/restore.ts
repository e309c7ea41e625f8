import type { Backup } from '@plunge/contracts';
import { sameValue } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import type { Database } from '../database/database';
import { noteEvent, noteLeaving } from '../database/note-privacy';
import { giveOwnerUnclaimedEvents } from '../database/owner';
import { endSchoolLinks } from '../database/school-links';
import { batches } from '../database/sql-rows';
import type { Entity } from '../entities/columns';
import { ENTITIES, EVENT_TABLES } from '../entities/entities';
import { EventEntity, MembershipEntity, SchoolEntity, TableEntity } from '../entities/event-tables';
import { noteLastVersion, returningVersion } from '../entities/last-version';
import { OrganizerEntity, type Organizer } from '../entities/organizer';
import { SchoolLinkEntity, type StoredLink } from '../entities/school-link';
import { TokenEntity } from '../entities/token';
import { newStamp } from '../sql/lineage';
import type { BackupStore } from './backup-store';
import { purgeFile, purgesOf } from './purge-file';
import { Saved } from './read-backup';

/**
 * Replaces everything with a backup's rows, in one transaction, but brings back nothing that the privacy records forbid.
 * It returns the backup of the replaced data, and the contents that were restored.
 */
export function restore(
  database: Database,
  backupStore: BackupStore,
  saved: Saved,
): Promise<{ replaced: Backup; restored: Saved }> {
  return backupStore.withLock(() =>
    database.replace(async (manager) => {
      const replaced = await backupStore.take('restore');
      for (const event of await manager.find(EventEntity)) {
        await noteEvent(database.privacy, manager, event);
        await noteLeaving(database.privacy, manager, event.id);
      }
      const records = await database.privacy.all(manager);
      const restored = saved.under(records);
      const links = (await Saved.from(manager, [SchoolLinkEntity])).under(records).rows(SchoolLinkEntity);
      const schools = new Set(restored.rows(SchoolEntity).map(({ eventId, id }) => `${eventId} ${id}`));
      const hasSchool = ({ eventId, schoolId }: StoredLink): boolean => schools.has(`${eventId} ${schoolId}`);
      await replaceRows(manager, restored, links.filter(hasSchool));
      await endSchoolLinks(
        database.privacy,
        manager,
        links.filter((link) => !hasSchool(link)),
      );
      return { replaced, restored };
    }),
  );
}

/** Somebody may have put an earlier database in place by hand. The privacy records apply to that as to any restore. */
export async function reapplyPrivacyRecords(database: Database, backupStore: BackupStore): Promise<void> {
  const telling: Entity[] = [
    OrganizerEntity,
    TokenEntity,
    EventEntity,
    MembershipEntity,
    TableEntity,
    SchoolLinkEntity,
  ];
  const { records, present } = await database.read(async (manager) => ({
    records: await database.privacy.all(manager),
    present: await Saved.from(manager, telling),
  }));
  const allowed = present.under(records);
  if (telling.every((entity) => sameValue(present.rows(entity), allowed.rows(entity)))) return;

  await backupStore.withLock(async () => {
    await backupStore.rewriteAll((file) => purgeFile(file, purgesOf(records)));
    await database.replace(async (manager) => {
      const kept = (await Saved.from(manager)).under(await database.privacy.all(manager));
      await replaceRows(manager, kept, kept.rows(SchoolLinkEntity));
    });
    await database.shred();
  });
}

/** `links` are those of the schools' present links that go on working. */
async function replaceRows(
  manager: EntityManager,
  saved: Saved,
  links: readonly StoredLink[],
): Promise<void> {
  const insert = async (entity: Entity, rows: readonly object[]): Promise<void> => {
    for (const batch of batches(rows)) await manager.insert(entity, batch);
  };
  const organizers = organizersAfter(await manager.find(OrganizerEntity), saved.rows(OrganizerEntity));
  // The backup's own sessions and links stay ended: any of them may have been revoked since.
  const sessions = (await manager.findBy(TokenEntity, { purpose: 'session' })).filter(({ organizerId }) =>
    organizers.some(({ id }) => id === organizerId),
  );
  for (const event of await manager.find(EventEntity)) await noteLastVersion(manager, event);
  const versions = new Map<string, number>();
  for (const event of saved.rows(EventEntity)) versions.set(event.id, await returningVersion(manager, event));

  for (const entity of ENTITIES.toReversed()) await manager.deleteAll<object>(entity);
  await insert(OrganizerEntity, organizers);
  await insert(
    EventEntity,
    saved.rows(EventEntity).map((event) => ({
      ...event,
      version: versions.get(event.id),
      lastRemoval: versions.get(event.id),
      stamps: newStamp(),
    })),
  );
  for (const table of EVENT_TABLES)
    await insert(
      table,
      saved.rows(table).map((row) => ({ ...row, version: versions.get(row.eventId) })),
    );
  await insert(TokenEntity, sessions);
  await insert(SchoolLinkEntity, links);
  await giveOwnerUnclaimedEvents(manager);
}

/** A password that has been changed stays changed, and a backup from before the setup locks nobody out. */
function organizersAfter(present: Organizer[], saved: Organizer[]): Organizer[] {
  if (saved.length === 0) return present;
  return saved.map((organizer) => ({
    ...organizer,
    passwordHash: (present.find(({ id }) => id === organizer.id) ?? organizer).passwordHash,
  }));
}
