import { Body, Controller } from '@nestjs/common';
import { ceremonyStepSchema, type CeremonyStep } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { CeremonyService } from './ceremony.service';

@Controller('api/events/:eventId/ceremony')
export class CeremonyController {
  constructor(private readonly ceremony: CeremonyService) {}

  @Route('PUT', '', { allow: 'organizer', summary: 'Go to a step of the ceremony' })
  goTo(@By() by: Actor, @Body({ schema: ceremonyStepSchema }) step: CeremonyStep): Promise<void> {
    return this.ceremony.goTo(by, step);
  }

  @Route('DELETE', '', {
    allow: 'organizer',
    summary: 'Break off the ceremony, keeping hidden results hidden',
  })
  breakOff(@By() by: Actor): Promise<void> {
    return this.ceremony.breakOff(by);
  }

  @Route('POST', 'end', { allow: 'organizer', summary: 'End the ceremony, and show any hidden results' })
  end(@By() by: Actor): Promise<void> {
    return this.ceremony.end(by);
  }
}
