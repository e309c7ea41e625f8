import { Injectable } from '@nestjs/common';
import type { OrganizerList } from '@plunge/contracts';
import { found, Refusal, type Actor, type Membership } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import { In, type EntityManager } from 'typeorm';
import { Database } from '../storage/database/database';
import { endLinks } from '../storage/database/note-privacy';
import { findOwner } from '../storage/database/owner';
import { MembershipEntity } from '../storage/entities/event-tables';
import { OrganizerEntity } from '../storage/entities/organizer';

/** For a write that changes who has access. Its organizer may have been taken off the event since the guard let them in. */
export async function checkStillMember(manager: EntityManager, by: Actor): Promise<void> {
  if (!(await manager.existsBy(MembershipEntity, { eventId: by.eventId, organizerId: by.organizerId })))
    throw new Refusal('forbidden', msg('access.notMember'));
}

/** Why one organizer may not take another off the event, if there is a reason. */
function whyKept(member: Membership, askerId: string, ownerId: string | undefined): Message | undefined {
  if (member.organizerId === ownerId) return msg('access.keepFirst');
  if (member.organizerId === askerId) return msg('access.keepSelf');
  if (!member.invited && askerId !== ownerId) return msg('access.keepCreator');
  return undefined;
}

/** Who belongs to an event. */
@Injectable()
export class MembersService {
  constructor(private readonly database: Database) {}

  list({ eventId, organizerId }: Actor): Promise<OrganizerList> {
    return this.database.read(async (manager) => {
      const members = await manager.findBy(MembershipEntity, { eventId });
      const ownerId = (await findOwner(manager))?.id;
      const removable = members.filter((member) => !whyKept(member, organizerId, ownerId));
      const organizers = await manager.find(OrganizerEntity, {
        where: { id: In(members.map((member) => member.organizerId)) },
        order: { createdAt: 'ASC' },
      });
      return {
        organizers: organizers.map(({ id, name }) => ({
          ...{ id, name, isYou: id === organizerId, isFirst: id === ownerId },
          removable: removable.some((member) => member.organizerId === id),
        })),
      };
    });
  }

  remove(by: Actor, organizerId: string): Promise<void> {
    const { eventId } = by;
    return this.database.act(by, async (transaction) => {
      const { manager } = transaction;
      await checkStillMember(manager, by);
      const member = found(await manager.findOneBy(MembershipEntity, { eventId, organizerId }), 'organizer');
      const reason = whyKept(member, by.organizerId, (await findOwner(manager))?.id);
      if (reason) throw new Refusal(organizerId === by.organizerId ? 'conflict' : 'forbidden', reason);

      const { name } = await manager.findOneByOrFail(OrganizerEntity, { id: organizerId });
      await transaction.remove('memberships', [member]);
      // The organizer who is removed may have a copy of any unused invitation, whoever made it.
      const canceled = await endLinks(this.database.privacy, manager, { eventId });
      transaction.note(msg('access.history.removed', { name, canceled: Boolean(canceled) }), {
        undoable: false,
      });
    });
  }
}
