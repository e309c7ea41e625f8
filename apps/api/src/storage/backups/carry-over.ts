// What a restore keeps of the console that it replaces. It touches only small tables, so it is quick at any size.
import type { EntityManager } from 'typeorm';
import { giveOwnerUnclaimedEvents } from '../database/owner';
import { EventEntity, SchoolEntity } from '../entities/event-tables';
import { LastVersionEntity } from '../entities/last-version';
import { OrganizerEntity, type Organizer } from '../entities/organizer';
import type { PrivacyRecord } from '../entities/privacy-record';
import { SchoolLinkEntity, type StoredLink } from '../entities/school-link';
import { TokenEntity, type Token } from '../entities/token';
import { applyRecords } from '../privacy/apply-records';
import { newStamp } from '../sql/lineage';
import { insertRows, rowsWith, updateRows } from '../sql/plain-sql';

export interface Present {
  organizers: Organizer[];
  sessions: Token[];
  links: StoredLink[];
  /** The highest version that each event has had here. */
  versions: Map<string, number>;
}

export function eventVersions(manager: EntityManager): Promise<{ id: string; version: number }[]> {
  return manager.find(EventEntity, { select: { id: true, version: true } });
}

export async function presentIn(manager: EntityManager): Promise<Present> {
  const versions = [...(await manager.find(LastVersionEntity)), ...(await eventVersions(manager))];
  return {
    organizers: await manager.find(OrganizerEntity),
    sessions: await manager.findBy(TokenEntity, { purpose: 'session' }),
    links: await manager.find(SchoolLinkEntity),
    versions: new Map(versions.map(({ id, version }) => [id, version])),
  };
}

/** Finishes a database that holds a backup's rows. It gives the present links whose schools the backup lacks. */
export async function carryOver(
  manager: EntityManager,
  present: Present,
  records: readonly PrivacyRecord[],
): Promise<StoredLink[]> {
  // The backup's own sessions and links stay ended: any of them may have been revoked since.
  await manager.deleteAll(TokenEntity);
  await manager.deleteAll(SchoolLinkEntity);
  await applyRecords(manager, records);

  // A password that has been changed stays changed, and a backup from before the setup locks nobody out.
  if (!(await manager.exists(OrganizerEntity)))
    await insertRows(manager, OrganizerEntity, present.organizers);
  const staying = new Set((await manager.find(OrganizerEntity)).map(({ id }) => id));
  await updateRows(
    manager,
    OrganizerEntity,
    ['passwordHash'],
    present.organizers.filter(({ id }) => staying.has(id)),
  );
  await insertRows(
    manager,
    TokenEntity,
    present.sessions.filter(({ organizerId }) => staying.has(organizerId ?? '')),
  );

  const schools = await rowsWith(
    manager,
    SchoolEntity,
    'id',
    present.links.map(({ schoolId }) => schoolId),
  );
  const eventOf = new Map(schools.map(({ id, eventId }) => [id, eventId]));
  const hasSchool = ({ eventId, schoolId }: StoredLink): boolean => eventOf.get(schoolId) === eventId;
  await insertRows(manager, SchoolLinkEntity, present.links.filter(hasSchool));

  await renewVersions(manager, present.versions);
  await giveOwnerUnclaimedEvents(manager);
  return present.links.filter((link) => !hasSchool(link));
}

/** Each event goes on from the highest version that it has had, with no stamp that a server could remember. */
export async function renewVersions(manager: EntityManager, had: Present['versions']): Promise<void> {
  await manager.deleteAll(LastVersionEntity);
  await insertRows(
    manager,
    LastVersionEntity,
    [...had].map(([id, version]) => ({ id, version })),
  );
  const renewed = (await eventVersions(manager)).map(({ id, version: saved }) => {
    const version = Math.max(saved, had.get(id) ?? 0) + 1;
    return { id, version, lastRemoval: version, stamps: newStamp() };
  });
  await updateRows<{ id: string }>(manager, EventEntity, ['version', 'lastRemoval', 'stamps'], renewed);
}
