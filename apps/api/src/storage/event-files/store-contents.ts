import { slugOnArrival, type EventRow, type Facts, type NewRow, type TableName } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { newId } from '../../new-id';
import { realSources } from '../../sources';
import type { Database } from '../database/database';
import type { EventContents } from '../database/event-contents';
import { stillOrganizer } from '../database/owner';
import { takenSlugs } from '../database/taken-slugs';
import { EventEntity } from '../entities/event-tables';
import { returningVersion } from '../entities/last-version';

/** Adds an event, as the organizer's own. It keeps its public address if that is free. */
export async function storeContents(
  database: Database,
  manager: EntityManager,
  organizerId: string,
  { event, rows }: EventContents,
): Promise<Facts> {
  await stillOrganizer(manager, organizerId);
  const slug = slugOnArrival(realSources(), event, await takenSlugs(database.privacy, manager));
  const version = await returningVersion(manager, event);
  await manager.insert(EventEntity, { ...event, slug, version, lastRemoval: version });
  const transaction = await database.begin(manager, event.id);
  await transaction.insert('memberships', [{ id: newId(), organizerId }]);
  for (const [table, list] of rows)
    await transaction.insert(table.name as TableName, list as NewRow<EventRow>[]);
  return transaction.facts();
}
