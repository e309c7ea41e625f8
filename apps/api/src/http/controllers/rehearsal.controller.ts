import { Body, Controller } from '@nestjs/common';
import {
  eventSummarySchema,
  tapReportSchema,
  tapRequestSchema,
  type EventSummary,
  type TapReport,
  type TapRequest,
} from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import { RehearsalService } from '../../demo/rehearsal.service';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class RehearsalController {
  constructor(private readonly rehearsals: RehearsalService) {}

  @Route('POST', 'rehearsals', {
    allow: 'organizer',
    summary: 'Make a copy of the event to rehearse on',
    answer: eventSummarySchema,
  })
  begin(@By() by: Actor): Promise<EventSummary> {
    return this.rehearsals.begin(by);
  }

  @Route('POST', 'simulated-taps', {
    allow: 'organizer',
    summary: "Have a rehearsal's simulated tables make their next few taps",
    answer: tapReportSchema,
  })
  tap(@By() by: Actor, @Body({ schema: tapRequestSchema }) body: TapRequest): Promise<TapReport> {
    return this.rehearsals.tap(by.eventId, body);
  }
}
