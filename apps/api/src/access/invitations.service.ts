import { Injectable } from '@nestjs/common';
import type { Join, OrganizerList } from '@plunge/contracts';
import { In } from 'typeorm';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Membership } from './membership.entity';
import { Organizer } from './organizer.entity';
import { OrganizersService } from './organizers.service';
import { Token } from './token.entity';
import { findToken, issueToken, spendToken } from './tokens';

const SPENT = 'This invitation has been used or has run out. Ask the organizer for a new one.';

/** Who belongs to an event. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: Database,
    private readonly organizers: OrganizersService,
  ) {}

  invite(by: Actor): Promise<string> {
    return this.database.act(by, (transaction) => {
      transaction.note('Made an invitation for another organizer.', { undoable: false });
      return issueToken(transaction.manager, 'invitation', by.organizerId, by.eventId);
    });
  }

  /** Gives the event, and the session of whoever has joined it. */
  async join(
    { token, name, password }: Join,
    signedIn: string | undefined,
    address: string,
  ): Promise<{ eventId: string; session: string | undefined }> {
    const eventId = (await this.database.read((manager) => findToken(manager, 'invitation', token)))?.eventId;
    if (!eventId) throw new Refusal('wrong-link', SPENT);
    const session =
      name && password ? await this.organizers.signInOrUp({ name, password }, address) : signedIn;
    const { id: organizerId } = await this.organizers.admit(session);
    await this.database.act({ eventId, organizerId }, async (transaction) => {
      // Opening one's own invitation to check it must not use it up.
      if (await transaction.manager.existsBy(Membership, { eventId, organizerId })) return;
      if (!(await spendToken(transaction.manager, 'invitation', token)))
        throw new Refusal('wrong-link', SPENT);
      transaction.note('Joined as an organizer.', { undoable: false });
      await transaction.insert(Membership, [{ id: newId(), organizerId }]);
    });
    return { eventId, session };
  }

  list({ eventId, organizerId }: Actor): Promise<OrganizerList> {
    return this.database.read(async (manager) => {
      const ids = (await manager.findBy(Membership, { eventId })).map((membership) => membership.organizerId);
      const organizers = await manager.find(Organizer, {
        where: { id: In(ids) },
        order: { createdAt: 'ASC' },
      });
      return { organizers: organizers.map(({ id, name }) => ({ id, name, isYou: id === organizerId })) };
    });
  }

  async remove(by: Actor, organizerId: string): Promise<void> {
    const { eventId } = by;
    if (organizerId === by.organizerId)
      throw new Refusal('conflict', 'You cannot take yourself off the event. Another organizer can.');
    await this.database.act(by, async (transaction) => {
      const { manager } = transaction;
      const membership = found(await manager.findOneBy(Membership, { eventId, organizerId }), 'organizer');
      // Two who remove each other at the same moment would leave nobody.
      found(await manager.findOneBy(Membership, { eventId, organizerId: by.organizerId }), 'organizer');
      const { name } = await manager.findOneByOrFail(Organizer, { id: organizerId });
      transaction.note(`Took ${name} off the event.`, { undoable: false });
      await transaction.remove(Membership, [membership]);
      await manager.delete(Token, { purpose: 'invitation', eventId, organizerId });
    });
  }
}
