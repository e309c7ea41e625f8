import { Body, Controller, Param } from '@nestjs/common';
import { clockActionSchema, type ClockAction } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { ClockService } from './clock.service';

@Controller('api/events/:eventId')
export class ClockController {
  constructor(private readonly clock: ClockService) {}

  @Route('POST', 'clock', {
    allow: 'organizer',
    summary: 'Start or pause clocks, or give time to a round or a table',
  })
  act(@By() by: Actor, @Body({ schema: clockActionSchema }) body: ClockAction): Promise<void> {
    return this.clock.act(by, body);
  }

  @Route('POST', 'matches/:matchId/accept-late-entry', {
    allow: 'organizer',
    summary: 'Let what was entered after time count',
  })
  acceptLateEntry(@By() by: Actor, @Param('matchId') matchId: string): Promise<void> {
    return this.clock.acceptLateEntry(by, matchId);
  }
}
