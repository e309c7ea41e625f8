import { Controller } from '@nestjs/common';
import type { EventSummary, LanguageQuery, TapReport, TapRequest } from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import { RehearsalService } from '../../demo/rehearsal.service';
import { Route } from '../route';

@Controller()
export class RehearsalController {
  constructor(private readonly rehearsals: RehearsalService) {}

  @Route('POST ~/rehearsals')
  begin(by: Actor, { language }: LanguageQuery): Promise<EventSummary> {
    return this.rehearsals.begin(by, language);
  }

  @Route('POST ~/simulated-taps')
  tap(by: Actor, body: TapRequest): Promise<TapReport> {
    return this.rehearsals.tap(by.eventId, body);
  }
}
