import { Controller } from '@nestjs/common';
import type { NewStarterLink, OrganizerNames, Setup, SignInLink, StarterLink } from '@plunge/contracts';
import type { FastifyReply } from 'fastify';
import { sessionCookie } from '../../access/credentials';
import { Site } from '../../site';
import { starterOf } from '../../starter/starter';
import { StarterLinksService } from '../../starter/starter-links.service';
import { Route } from '../route';

@Controller()
export class StarterController {
  constructor(
    private readonly links: StarterLinksService,
    private readonly site: Site,
  ) {}

  @Route('POST starter/links')
  newLink(body: NewStarterLink): Promise<StarterLink> {
    return this.links.linkTo(body);
  }

  @Route('POST access/new-password/names')
  namesToChooseFrom({ token }: SignInLink): Promise<OrganizerNames> {
    return this.links.names(token);
  }

  @Route('POST access/new-password')
  async setNewPassword(body: Setup, reply: FastifyReply): Promise<void> {
    reply.header('set-cookie', sessionCookie(await this.links.setNewPassword(body), reply.request.headers));
  }

  @Route('POST starter/stop')
  stop(): void {
    starterOf(this.site.options).stop();
  }
}
