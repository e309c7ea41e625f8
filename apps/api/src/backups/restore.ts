import type { Backup } from '@plunge/contracts';
import type { EntityManager } from 'typeorm';
import { Organizer } from '../access/organizer.entity';
import { giveOwnerUnclaimedEvents } from '../access/owner';
import { Token } from '../access/token.entity';
import type { Database } from '../database/database';
import { ENTITIES, EVENT_TABLES } from '../database/entities';
import { noteLastVersion, returningVersion } from '../database/last-version.entity';
import { newStamp } from '../database/lineage';
import { batches } from '../database/transaction';
import { Event } from '../events/event.entity';
import type { BackupShelf } from './backup-shelf';
import type { Saved } from './read-backup';

/** Replaces everything with a backup's rows, in one transaction, and gives the backup of what it replaced. */
export function restore(database: Database, shelf: BackupShelf, saved: Saved): Promise<Backup> {
  return database.replace(async (manager) => {
    const replaced = await shelf.take('restore');
    await replaceRows(manager, saved);
    return replaced;
  });
}

async function replaceRows(manager: EntityManager, saved: Saved): Promise<void> {
  const insert = async (entity: new () => object, rows: readonly object[]): Promise<void> => {
    for (const batch of batches(rows)) await manager.insert(entity, batch);
  };
  const organizers = organizersAfter(await manager.find(Organizer), saved.rows(Organizer));
  // The backup's own sessions and links stay ended: any of them may have been revoked since.
  const sessions = (await manager.findBy(Token, { purpose: 'session' })).filter(({ organizerId }) =>
    organizers.some(({ id }) => id === organizerId),
  );
  for (const event of await manager.find(Event)) await noteLastVersion(manager, event);
  const versions = new Map<string, number>();
  for (const event of saved.rows(Event)) versions.set(event.id, await returningVersion(manager, event));

  for (const entity of ENTITIES.toReversed()) await manager.deleteAll<object>(entity);
  await insert(Organizer, organizers);
  await insert(
    Event,
    saved
      .rows(Event)
      .map((event) => ({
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
  await insert(Token, sessions);
  await giveOwnerUnclaimedEvents(manager);
}

/** A password that has been changed stays changed, and a backup from before the set-up locks nobody out. */
function organizersAfter(present: Organizer[], saved: Organizer[]): Organizer[] {
  if (saved.length === 0) return present;
  return saved.map((organizer) => ({
    ...organizer,
    passwordHash: (present.find(({ id }) => id === organizer.id) ?? organizer).passwordHash,
  }));
}
