// The owner is the first organizer. That person had the setup link, and so has the computer and its data folder.
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { newId } from '../../new-id';
import { EventEntity, MembershipEntity } from '../entities/event-tables';
import { OrganizerEntity, type Organizer } from '../entities/organizer';

export async function findOwner(manager: EntityManager): Promise<Organizer | undefined> {
  return (await manager.find(OrganizerEntity, { order: { createdAt: 'ASC', id: 'ASC' }, take: 1 }))[0];
}

/** For a write. Its organizer may have been removed since the guard let them in. */
export async function stillOrganizer(manager: EntityManager, id: string): Promise<Organizer> {
  const organizer = await manager.findOneBy(OrganizerEntity, { id });
  if (!organizer) throw new Refusal('signed-out', msg('access.signedOut'));
  return organizer;
}

export async function isOwner(manager: EntityManager, organizerId: string): Promise<boolean> {
  await stillOrganizer(manager, organizerId);
  return (await findOwner(manager))?.id === organizerId;
}

/** An event belongs to nobody if it was imported before there was any organizer, or its last one was removed. */
export async function giveOwnerUnclaimedEvents(manager: EntityManager): Promise<void> {
  const owner = await findOwner(manager);
  if (!owner) return;
  const claimed = new Set((await manager.find(MembershipEntity)).map(({ eventId }) => eventId));
  for (const { id: eventId, version } of await manager.find(EventEntity)) {
    if (!claimed.has(eventId))
      await manager.insert(MembershipEntity, { id: newId(), eventId, version, organizerId: owner.id });
  }
}
