import type { EntityManager } from 'typeorm';
import { integer, primary, table, text } from './columns';

/**
 * The version that an event had when it was last deleted, or replaced by a restore. If it comes back it goes on from
 * there, so that no server mistakes its cached copy of the old event for the new one.
 */
export interface LastVersion {
  /** The event's. */
  id: string;
  version: number;
}

export const LastVersionEntity = table<LastVersion>('lastVersions', {
  id: primary(text('plain')),
  version: integer('plain'),
});

export async function noteLastVersion(manager: EntityManager, { id, version }: LastVersion): Promise<void> {
  await manager.upsert(LastVersionEntity, { id, version }, ['id']);
}

/** The version at which an event from a file or a backup goes in. To a reader it is one more write, which changed every row. */
export async function returningVersion(
  manager: EntityManager,
  { id, version }: LastVersion,
): Promise<number> {
  return Math.max(version, (await manager.findOneBy(LastVersionEntity, { id }))?.version ?? 0) + 1;
}
