import { Injectable } from '@nestjs/common';
import type { Invitation, InvitationList, Join } from '@plunge/contracts';
import { found, Refusal, type Actor } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { In, MoreThan } from 'typeorm';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { endLinks } from '../storage/database/note-privacy';
import { MembershipEntity } from '../storage/entities/event-tables';
import { OrganizerEntity } from '../storage/entities/organizer';
import { TokenEntity } from '../storage/entities/token';
import { checkStillMember } from './members.service';
import { OrganizersService } from './organizers.service';
import { findToken, hashOf, issueToken, TOKEN_LIFE_SECONDS } from './tokens';

const SPENT = msg('access.invitationSpent');

/** The links that let one more organizer into an event. An invitation's id is the hash of its secret, so it is safe to show. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: Database,
    private readonly organizers: OrganizersService,
  ) {}

  invite(by: Actor): Promise<Invitation> {
    return this.database.act(by, async (transaction) => {
      await checkStillMember(transaction.manager, by);
      transaction.note(msg('access.history.invited'), { undoable: false });
      return { token: await issueToken(transaction.manager, 'invitation', by.organizerId, by.eventId) };
    });
  }

  list({ eventId, organizerId: askerId }: Actor): Promise<InvitationList> {
    return this.database.read(async (manager) => {
      const tokens = await manager.find(TokenEntity, {
        where: { purpose: 'invitation', eventId, expiresAt: MoreThan(Date.now()) },
        order: { expiresAt: 'ASC', hash: 'ASC' },
      });
      const makers = await manager.findBy(OrganizerEntity, {
        id: In([...new Set(tokens.map(({ organizerId }) => organizerId))]),
      });
      return {
        invitations: tokens.map(({ hash, organizerId, expiresAt }) => ({
          id: hash,
          by: makers.find(({ id }) => id === organizerId)?.name ?? '',
          isYours: organizerId === askerId,
          madeAt: expiresAt - TOKEN_LIFE_SECONDS * 1000,
          expiresAt,
        })),
      };
    });
  }

  cancel(by: Actor, id: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const where = { hash: id, purpose: 'invitation', eventId: by.eventId } as const;
      found(await transaction.manager.findOneBy(TokenEntity, where), 'invitation');
      transaction.note(msg('access.history.canceled'), { undoable: false });
      await endLinks(this.database.privacy, transaction.manager, where);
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
    const { id: organizerId } = await this.organizers.authorize(session);
    await this.database.act({ eventId, organizerId }, async (transaction) => {
      // Opening one's own invitation to check it must not use it up.
      if (await transaction.manager.existsBy(MembershipEntity, { eventId, organizerId })) return;
      const link = { hash: hashOf(token), purpose: 'invitation' } as const;
      if ((await endLinks(this.database.privacy, transaction.manager, link)) === 0)
        throw new Refusal('wrong-link', SPENT);
      transaction.note(msg('access.history.joined'), { undoable: false });
      await transaction.insert('memberships', [{ id: newId(), organizerId, invited: true }]);
    });
    return { eventId, session };
  }
}
