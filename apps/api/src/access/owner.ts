// The owner is the first organizer: the one who had the set-up link, and so has the computer and its data folder.
import type { EntityManager } from 'typeorm';
import { newId } from '../database/event-row';
import { Event } from '../events/event.entity';
import { Membership } from './membership.entity';
import { Organizer } from './organizer.entity';

export async function findOwner(manager: EntityManager): Promise<Organizer | undefined> {
  return (await manager.find(Organizer, { order: { createdAt: 'ASC', id: 'ASC' }, take: 1 }))[0];
}

/** An event imported before there was any organizer belongs to nobody until now. */
export async function giveOwnerUnclaimedEvents(manager: EntityManager): Promise<void> {
  const owner = await findOwner(manager);
  if (!owner) return;
  const claimed = new Set((await manager.find(Membership)).map(({ eventId }) => eventId));
  for (const { id: eventId, version } of await manager.find(Event)) {
    if (!claimed.has(eventId))
      await manager.insert(Membership, { id: newId(), eventId, version, organizerId: owner.id });
  }
}
