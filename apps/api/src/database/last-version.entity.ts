import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

/**
 * The version that an event had when it was last deleted, or replaced by a restore. If it comes back it goes on from
 * there, so that no server takes what it remembers of the old one for the new.
 */
@Entity('lastVersions')
export class LastVersion {
  /** The event's. */
  @PrimaryColumn('text') id!: string;
  @Column('integer') version!: number;
}

export async function noteLastVersion(manager: EntityManager, { id, version }: LastVersion): Promise<void> {
  await manager.upsert(LastVersion, { id, version }, ['id']);
}

/** The version at which an event from a file or a backup goes in. To a reader it is one more write, which changed every row. */
export async function returningVersion(
  manager: EntityManager,
  { id, version }: LastVersion,
): Promise<number> {
  return Math.max(version, (await manager.findOneBy(LastVersion, { id }))?.version ?? 0) + 1;
}
