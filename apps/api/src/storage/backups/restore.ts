import { stat } from 'node:fs/promises';
import type { Backup, BackupContents } from '@plunge/contracts';
import type { EntityManager } from 'typeorm';
import type { Database } from '../database/database';
import { noteEvent, noteLeaving } from '../database/note-privacy';
import { giveOwnerUnclaimedEvents } from '../database/owner';
import { endSchoolLinks } from '../database/school-links';
import { ENTITIES } from '../entities/entities';
import { EventEntity } from '../entities/event-tables';
import type { StoredLink } from '../entities/school-link';
import { applyRecords, stepsDue } from '../privacy/apply-records';
import { sqliteSource } from '../sql/sqlite-source';
import { BackupFolder } from './backup-folder';
import type { BackupStore } from './backup-store';
import { carryOver, eventVersions, presentIn, renewVersions } from './carry-over';
import { scopeOf } from './checksum';
import { purgesOf } from './purge-file';
import { putBack } from './put-back';
import { SavedRows } from './saved-rows';
import { roomIn } from './scratch-file';

export interface Restored {
  /** The backup of what was replaced. There is none for an event that was not here. */
  replaced?: Backup;
  contents: BackupContents;
}

/** The version at which each event's organizers and link were noted in the privacy records. */
type Noted = Map<string, number>;

/**
 * Replaces everything with a backup, or one event with its save, wholly or not at all. It brings back nothing that the
 * privacy records forbid. The caller holds the backups' lock, so nothing is erased meanwhile.
 */
export async function restore(database: Database, store: BackupStore, file: string): Promise<Restored> {
  const isWhole = (await scopeOf(file)) === 'console';
  (await roomIn(store.scratchFolder))(2 * (await stat(file)).size);
  // An event at a time, so that no tap waits for them all.
  const noted: Noted = new Map();
  for (const { id } of await database.read(eventVersions))
    await database.writeOutsideEvents((manager) => note(database, manager, id, isWhole ? noted : undefined));
  const records = await database.read((manager) => database.privacy.all(manager));

  const { contents, replaced } = await store.withScratchFile(async (copy): Promise<Restored> => {
    const contents = await store.thread.run('readBackup', file, copy, records);
    if (contents.eventId)
      return { contents, replaced: await putBack(database, store, copy, contents.eventId) };
    const replaced = await (store instanceof BackupFolder
      ? swapFile(database, store, copy, noted)
      : replaceRows(database, store, copy, noted));
    return { contents, replaced };
  });
  const isSwapped = replaced && !contents.eventId && store instanceof BackupFolder;
  return { contents, replaced: isSwapped ? await store.seal(replaced) : replaced };
}

/** With `noted`, the event is about to be replaced. */
async function note({ privacy }: Database, manager: EntityManager, id: string, noted?: Noted): Promise<void> {
  const event = await manager.findOneBy(EventEntity, { id });
  if (!event) return;
  await noteEvent(privacy, manager, event);
  if (noted) await noteLeaving(privacy, manager, id);
  noted?.set(id, event.version);
}

async function noteChanged(database: Database, manager: EntityManager, noted: Noted): Promise<void> {
  for (const { id, version } of await eventVersions(manager))
    if (noted.get(id) !== version) await note(database, manager, id, noted);
}

/** On SQLite the next database is made whole beside the live one, which goes on taking scores until the swap. */
async function swapFile(
  database: Database,
  store: BackupFolder,
  copy: string,
  noted: Noted,
): Promise<Backup> {
  const next = `${copy}.next`;
  await store.thread.run('rebuild', copy, next);
  const source = await sqliteSource(next).initialize();
  let ended: StoredLink[] = [];
  try {
    const replaced = await database.replaceFile(
      async (manager) => {
        // Closing a database whose file has been moved away would lose it.
        await stat(store.databaseFile);
        await noteChanged(database, manager, noted);
        await source.query('BEGIN');
        ended = await carryOver(
          source.manager,
          await presentIn(manager),
          await database.privacy.all(manager),
        );
        await source.query('COMMIT');
        await source.destroy();
      },
      () => store.swapIn(next),
    );
    for (const link of ended)
      await database.writeOutsideEvents((manager) => endSchoolLinks(database.privacy, manager, [link]));
    return replaced;
  } finally {
    if (source.isInitialized) await source.destroy();
  }
}

/** On PostgreSQL it is one transaction, for which every write waits. */
function replaceRows(database: Database, store: BackupStore, copy: string, noted: Noted): Promise<Backup> {
  return SavedRows.of(copy, (saved) =>
    database.replace(async (manager) => {
      const replaced = await store.take('restore');
      await noteChanged(database, manager, noted);
      const present = await presentIn(manager);
      // An event at a time, since a statement has only so long to answer.
      for (const { id } of await eventVersions(manager)) await manager.delete(EventEntity, { id });
      for (const entity of ENTITIES.toReversed()) await manager.deleteAll<object>(entity);
      for (const entity of ENTITIES) await saved.insertInto(manager, entity);
      const ended = await carryOver(manager, present, await database.privacy.all(manager));
      await endSchoolLinks(database.privacy, manager, ended);
      return replaced;
    }),
  );
}

/** Somebody may have put an earlier database in place by hand. The privacy records apply to that as to any restore. */
export async function reapplyPrivacyRecords(database: Database, store: BackupStore): Promise<void> {
  const { records, steps } = await database.read(async (manager) => {
    const records = await database.privacy.all(manager);
    return { records, steps: await stepsDue(manager, records) };
  });
  if (steps.length === 0) return;

  await store.withLock(async () => {
    await store.rewriteAll(purgesOf(records));
    await database.replace(async (manager) => {
      const { versions } = await presentIn(manager);
      await applyRecords(manager, await database.privacy.all(manager));
      await renewVersions(manager, versions);
      await giveOwnerUnclaimedEvents(manager);
    });
    await database.shred();
  });
}
