import { Body, Controller, Param } from '@nestjs/common';
import { newResultSchema, type NewResult } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { ResultsService } from './results.service';

@Controller('api/events/:eventId/matches/:matchId/results')
export class ResultsController {
  constructor(private readonly results: ResultsService) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Enter or correct a result at the desk' })
  enter(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: newResultSchema }) body: NewResult,
  ): Promise<void> {
    return this.results.enter(by, matchId, body);
  }
}
