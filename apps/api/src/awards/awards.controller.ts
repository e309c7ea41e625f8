import { Body, Controller, Param } from '@nestjs/common';
import { revealSchema, winnersSchema, type Reveal, type Winners } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { AwardsService } from './awards.service';

@Controller('api/events/:eventId/awards')
export class AwardsController {
  constructor(private readonly awards: AwardsService) {}

  @Route('PUT', ':awardId/winners', { allow: 'organizer', summary: "Choose an award's winners" })
  choose(
    @By() by: Actor,
    @Param('awardId') awardId: string,
    @Body({ schema: winnersSchema }) body: Winners,
  ): Promise<void> {
    return this.awards.choose(by, awardId, body.teamIds);
  }

  @Route('POST', 'reveal', { allow: 'organizer', summary: 'Show awards to the public, or hide them' })
  reveal(@By() by: Actor, @Body({ schema: revealSchema }) body: Reveal): Promise<void> {
    return this.awards.reveal(by, body);
  }
}
