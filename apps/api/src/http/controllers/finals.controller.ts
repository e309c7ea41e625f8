import { Controller } from '@nestjs/common';
import type { EventSummary, FinalChange, FinalPreview, NewFinal } from '@plunge/contracts';
import { FinalsService } from '../../finals/finals.service';
import type { Organizer } from '../../storage/entities/organizer';
import { Route } from '../route';

@Controller()
export class FinalsController {
  constructor(private readonly finals: FinalsService) {}

  @Route('POST seasons/{seasonId}/final/preview')
  preview(organizer: Organizer, seasonId: string, body: FinalChange): Promise<FinalPreview> {
    return this.finals.preview(organizer.id, seasonId, body);
  }

  @Route('POST seasons/{seasonId}/final')
  make(organizer: Organizer, seasonId: string, body: NewFinal): Promise<EventSummary> {
    return this.finals.make(organizer.id, seasonId, body);
  }
}
