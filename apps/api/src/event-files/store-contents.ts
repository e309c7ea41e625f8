import type { EntityManager } from 'typeorm';
import { Membership } from '../access/membership.entity';
import type { Database } from '../database/database';
import { newId, type EventRow, type NewRow } from '../database/event-row';
import type { Facts } from '../database/facts';
import { returningVersion } from '../database/last-version.entity';
import { Event } from '../events/event.entity';
import { takenSlugs } from '../events/public-link';
import { slugOnArrival } from '../events/slug';
import type { EventContents } from './event-contents';

/** Adds an event, as the organizer's own. It keeps its public address if that is free. */
export async function storeContents(
  database: Database,
  manager: EntityManager,
  organizerId: string,
  { event, rows }: EventContents,
): Promise<Facts> {
  const slug = slugOnArrival(event, await takenSlugs(database.privacy, manager));
  const version = await returningVersion(manager, event);
  await manager.insert(Event, { ...event, slug, version, lastRemoval: version });
  const transaction = await database.begin(manager, event.id);
  await transaction.insert(Membership, [{ id: newId(), organizerId }]);
  for (const [table, list] of rows) await transaction.insert(table, list as NewRow<EventRow>[]);
  return transaction.facts();
}
