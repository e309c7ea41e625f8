// The owner is the first organizer. That person had the set-up link, and so has the computer and its data folder.
import type { EntityManager } from 'typeorm';
import { newId } from '../../new-id';
import { EventEntity, MembershipEntity } from '../entities/event-tables';
import { OrganizerEntity, type Organizer } from '../entities/organizer';

export async function findOwner(manager: EntityManager): Promise<Organizer | undefined> {
  return (await manager.find(OrganizerEntity, { order: { createdAt: 'ASC', id: 'ASC' }, take: 1 }))[0];
}

/** An event imported before there was any organizer belongs to nobody until now. */
export async function giveOwnerUnclaimedEvents(manager: EntityManager): Promise<void> {
  const owner = await findOwner(manager);
  if (!owner) return;
  const claimed = new Set((await manager.find(MembershipEntity)).map(({ eventId }) => eventId));
  for (const { id: eventId, version } of await manager.find(EventEntity)) {
    if (!claimed.has(eventId))
      await manager.insert(MembershipEntity, { id: newId(), eventId, version, organizerId: owner.id });
  }
}
