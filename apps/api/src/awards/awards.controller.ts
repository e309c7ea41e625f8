import { Body, Controller, Param } from '@nestjs/common';
import { revealSchema, winnersSchema, type Reveal, type Winners } from '@plunge/contracts';
import { Route } from '../route';
import { AwardsService } from './awards.service';

@Controller('api/events/:eventId/awards')
export class AwardsController {
  constructor(private readonly awards: AwardsService) {}

  @Route('PUT', ':awardId/winners', { allow: 'organizer', summary: "Choose an award's winners" })
  choose(
    @Param('eventId') eventId: string,
    @Param('awardId') awardId: string,
    @Body({ schema: winnersSchema }) body: Winners,
  ): Promise<void> {
    return this.awards.choose(eventId, awardId, body.teamIds);
  }

  @Route('POST', 'reveal', { allow: 'organizer', summary: 'Show awards to the public, or hide them' })
  reveal(@Param('eventId') eventId: string, @Body({ schema: revealSchema }) body: Reveal): Promise<void> {
    return this.awards.reveal(eventId, body);
  }
}
