import { Body, Controller } from '@nestjs/common';
import { ceremonyStepSchema, type CeremonyStep } from '@plunge/contracts';
import { breakOffCeremony, endCeremony, goToCeremonyStep, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId/ceremony')
export class CeremonyController {
  constructor(private readonly database: Database) {}

  @Route('PUT', '', { allow: 'organizer', summary: 'Go to a step of the ceremony' })
  goTo(@By() by: Actor, @Body({ schema: ceremonyStepSchema }) step: CeremonyStep): Promise<void> {
    return this.database.act(by, (transaction) => goToCeremonyStep(transaction, step));
  }

  @Route('DELETE', '', {
    allow: 'organizer',
    summary: 'Break off the ceremony, keeping hidden results hidden',
  })
  breakOff(@By() by: Actor): Promise<void> {
    return this.database.act(by, (transaction) => breakOffCeremony(transaction));
  }

  @Route('POST', 'end', { allow: 'organizer', summary: 'End the ceremony, and show any hidden results' })
  end(@By() by: Actor): Promise<void> {
    return this.database.act(by, (transaction) => endCeremony(transaction));
  }
}
