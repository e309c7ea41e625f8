import { Body, Controller } from '@nestjs/common';
import { clockActionSchema, type ClockAction } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { ClockService } from './clock.service';

@Controller('api/events/:eventId/clock')
export class ClockController {
  constructor(private readonly clock: ClockService) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Start or pause the round clock, or add time' })
  act(@By() by: Actor, @Body({ schema: clockActionSchema }) body: ClockAction): Promise<void> {
    return this.clock.act(by, body);
  }
}
