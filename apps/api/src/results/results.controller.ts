import { Body, Controller, Param } from '@nestjs/common';
import { newResultSchema, type NewResult } from '@plunge/contracts';
import { Caller } from '../access/guard';
import type { Organizer } from '../access/organizer.entity';
import { Route } from '../route';
import { ResultsService } from './results.service';

@Controller('api/events/:eventId/matches/:matchId/results')
export class ResultsController {
  constructor(private readonly results: ResultsService) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Enter or correct a result at the desk' })
  enter(
    @Param('eventId') eventId: string,
    @Param('matchId') matchId: string,
    @Caller() organizer: Organizer,
    @Body({ schema: newResultSchema }) body: NewResult,
  ): Promise<void> {
    return this.results.enter(eventId, matchId, organizer.id, body);
  }
}
