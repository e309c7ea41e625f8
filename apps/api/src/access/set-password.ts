import type { EntityManager } from 'typeorm';
import { endLinks } from '../storage/database/note-privacy';
import type { PrivacyRecords } from '../storage/database/privacy-records';
import { OrganizerEntity } from '../storage/entities/organizer';
import { TokenEntity } from '../storage/entities/token';

/** It also ends the organizer's sign-ins and links, which somebody who knew the old password may hold. */
export async function setPassword(
  privacy: PrivacyRecords,
  manager: EntityManager,
  organizerId: string,
  passwordHash: string,
): Promise<void> {
  await manager.update(OrganizerEntity, { id: organizerId }, { passwordHash });
  await manager.delete(TokenEntity, { organizerId, purpose: 'session' });
  await endLinks(privacy, manager, { organizerId });
}
