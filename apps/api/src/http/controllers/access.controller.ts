import { Controller } from '@nestjs/common';
import type {
  Access,
  Created,
  Invitation,
  InvitationList,
  Join,
  LinkHolder,
  NewPassword,
  OrganizerList,
  Setup,
  SignIn,
  SignInLink,
} from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import { sessionCookie, sessionOf } from '../../access/credentials';
import { InvitationsService } from '../../access/invitations.service';
import { MembersService } from '../../access/members.service';
import { OrganizersService } from '../../access/organizers.service';
import { PasswordLinksService } from '../../access/password-links.service';
import { Site } from '../../site';
import { Route } from '../route';

function setSession(reply: FastifyReply, session: string | undefined): void {
  reply.header('set-cookie', sessionCookie(session, reply.request.headers));
}

@Controller()
export class AccessController {
  constructor(
    private readonly organizers: OrganizersService,
    private readonly invitations: InvitationsService,
    private readonly members: MembersService,
    private readonly passwordLinks: PasswordLinksService,
    private readonly site: Site,
  ) {}

  @Route('GET access')
  async whoAmI({ request }: FastifyReply): Promise<Access> {
    const access = await this.organizers.accessOf(sessionOf(request.headers));
    return this.site.options.starter ? { ...access, hasStarter: true } : access;
  }

  @Route('POST access/setup')
  async setUp(body: Setup, reply: FastifyReply): Promise<void> {
    setSession(reply, await this.organizers.setUp(body));
  }

  @Route('POST access/sign-in')
  async signIn(body: SignIn, reply: FastifyReply): Promise<void> {
    setSession(reply, await this.organizers.signIn(body, this.site.addressOf(reply.request.raw)));
  }

  @Route('POST access/link')
  async link(body: SignInLink, reply: FastifyReply): Promise<void> {
    setSession(reply, await this.organizers.signInByLink(body.token));
  }

  @Route('POST access/password/preview')
  async linkHolder({ token }: SignInLink): Promise<LinkHolder> {
    return { name: (await this.passwordLinks.holder(token)).name };
  }

  @Route('POST access/password')
  async choosePassword(body: NewPassword, reply: FastifyReply): Promise<void> {
    setSession(reply, await this.passwordLinks.choose(body));
  }

  @Route('POST access/sign-out')
  async signOut(reply: FastifyReply): Promise<void> {
    await this.organizers.signOut(sessionOf(reply.request.headers));
    setSession(reply, undefined);
  }

  @Route('POST ~/invitations')
  invite(by: Actor): Promise<Invitation> {
    return this.invitations.invite(by);
  }

  @Route('GET ~/invitations')
  listInvitations(by: Actor): Promise<InvitationList> {
    return this.invitations.list(by);
  }

  @Route('DELETE ~/invitations/{invitationId}')
  cancelInvitation(by: Actor, invitationId: string): Promise<void> {
    return this.invitations.cancel(by, invitationId);
  }

  @Route('POST access/join')
  async join(body: Join, reply: FastifyReply): Promise<Created> {
    const { headers, raw } = reply.request;
    const { eventId, session } = await this.invitations.join(
      body,
      sessionOf(headers),
      this.site.addressOf(raw),
    );
    setSession(reply, session);
    return { id: eventId };
  }

  @Route('GET ~/organizers')
  listOrganizers(by: Actor): Promise<OrganizerList> {
    return this.members.list(by);
  }

  @Route('DELETE ~/organizers/{organizerId}')
  removeOrganizer(by: Actor, organizerId: string): Promise<void> {
    return this.members.remove(by, organizerId);
  }
}
