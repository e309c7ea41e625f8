import { Body, Controller, Req, Res } from '@nestjs/common';
import {
  accessSchema,
  setupSchema,
  signInLinkSchema,
  signInSchema,
  type Access,
  type Setup,
  type SignIn,
  type SignInLink,
} from '@plunge/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sessionCookie, sessionOf } from '../../access/credentials';
import { OrganizersService } from '../../access/organizers.service';
import { Site } from '../../site';
import { Route } from '../route';

function setSession(reply: FastifyReply, session: string | undefined): void {
  reply.header('set-cookie', sessionCookie(session, reply.request.headers));
}

@Controller('api/access')
export class AccessController {
  constructor(
    private readonly organizers: OrganizersService,
    private readonly site: Site,
  ) {}

  @Route('GET', '', { allow: 'anyone', summary: 'Who is signed in', answer: accessSchema })
  async whoAmI(@Req() request: FastifyRequest): Promise<Access> {
    const organizer = await this.organizers.ofSession(sessionOf(request.headers));
    return {
      organizer: organizer && { name: organizer.name },
      needsSetup: await this.organizers.needsSetup(),
    };
  }

  @Route('POST', 'setup', { allow: 'anyone', summary: 'Become the first organizer, with the set-up link' })
  async setUp(
    @Body({ schema: setupSchema }) body: Setup,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    setSession(reply, await this.organizers.setUp(body));
  }

  @Route('POST', 'sign-in', { allow: 'anyone', summary: 'Sign in with a name and password' })
  async signIn(
    @Body({ schema: signInSchema }) body: SignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    setSession(reply, await this.organizers.signIn(body, this.site.addressOf(reply.request.raw)));
  }

  @Route('POST', 'link', { allow: 'anyone', summary: 'Sign in with a one-time link' })
  async link(
    @Body({ schema: signInLinkSchema }) body: SignInLink,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    setSession(reply, await this.organizers.signInByLink(body.token));
  }

  @Route('POST', 'sign-out', { allow: 'anyone', summary: 'Sign out' })
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    await this.organizers.signOut(sessionOf(reply.request.headers));
    setSession(reply, undefined);
  }
}
