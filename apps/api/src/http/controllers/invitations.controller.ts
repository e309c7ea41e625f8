import { Body, Controller, Param, Res } from '@nestjs/common';
import {
  createdSchema,
  invitationListSchema,
  invitationSchema,
  joinSchema,
  organizerListSchema,
  type Created,
  type Invitation,
  type InvitationList,
  type Join,
  type OrganizerList,
} from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import { sessionCookie, sessionOf } from '../../access/credentials';
import { InvitationsService } from '../../access/invitations.service';
import { MembersService } from '../../access/members.service';
import { Site } from '../../site';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api')
export class InvitationsController {
  constructor(
    private readonly invitations: InvitationsService,
    private readonly members: MembersService,
    private readonly site: Site,
  ) {}

  @Route('POST', 'events/:eventId/invitations', {
    allow: 'organizer',
    summary: 'Make a link that lets one more organizer in',
    answer: invitationSchema,
  })
  invite(@By() by: Actor): Promise<Invitation> {
    return this.invitations.invite(by);
  }

  @Route('GET', 'events/:eventId/invitations', {
    allow: 'organizer',
    summary: 'The invitations that can still be used',
    answer: invitationListSchema,
  })
  unused(@By() by: Actor): Promise<InvitationList> {
    return this.invitations.list(by);
  }

  @Route('DELETE', 'events/:eventId/invitations/:invitationId', {
    allow: 'organizer',
    summary: 'Cancel an invitation',
  })
  cancel(@By() by: Actor, @Param('invitationId') invitationId: string): Promise<void> {
    return this.invitations.cancel(by, invitationId);
  }

  @Route('POST', 'access/join', {
    allow: 'anyone',
    summary: "Take up an invitation, and get its event's id",
    answer: createdSchema,
  })
  async join(
    @Body({ schema: joinSchema }) body: Join,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Created> {
    const { headers, raw } = reply.request;
    const { eventId, session } = await this.invitations.join(
      body,
      sessionOf(headers),
      this.site.addressOf(raw),
    );
    reply.header('set-cookie', sessionCookie(session, headers));
    return { id: eventId };
  }

  @Route('GET', 'events/:eventId/organizers', {
    allow: 'organizer',
    summary: "The event's organizers",
    answer: organizerListSchema,
  })
  list(@By() by: Actor): Promise<OrganizerList> {
    return this.members.list(by);
  }

  @Route('DELETE', 'events/:eventId/organizers/:organizerId', {
    allow: 'organizer',
    summary: 'Take an organizer off the event, and cancel its unused invitations',
  })
  remove(@By() by: Actor, @Param('organizerId') organizerId: string): Promise<void> {
    return this.members.remove(by, organizerId);
  }
}
