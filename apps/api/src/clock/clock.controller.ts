import { Body, Controller, Param } from '@nestjs/common';
import { clockActionSchema, type ClockAction } from '@plunge/contracts';
import { Route } from '../route';
import { ClockService } from './clock.service';

@Controller('api/events/:eventId/clock')
export class ClockController {
  constructor(private readonly clock: ClockService) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Start or pause the round clock, or add time' })
  act(
    @Param('eventId') eventId: string,
    @Body({ schema: clockActionSchema }) body: ClockAction,
  ): Promise<void> {
    return this.clock.act(eventId, body);
  }
}
