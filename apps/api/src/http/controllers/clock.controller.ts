import { Body, Controller, Param } from '@nestjs/common';
import { clockActionSchema, type ClockAction } from '@plunge/contracts';
import { acceptLateEntry, workClock, type Actor } from '@plunge/event';
import { Watchdog } from '../../live/watchdog';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class ClockController {
  constructor(
    private readonly database: Database,
    private readonly watchdog: Watchdog,
  ) {}

  @Route('POST', 'clock', {
    allow: 'organizer',
    summary: 'Start or pause clocks, or give time to a round or a table',
  })
  async act(@By() by: Actor, @Body({ schema: clockActionSchema }) body: ClockAction): Promise<void> {
    await this.watchdog.catchUp();
    await this.database.act(by, (transaction) => workClock(transaction, body));
  }

  @Route('POST', 'matches/:matchId/accept-late-entry', {
    allow: 'organizer',
    summary: 'Let what was entered after time count',
  })
  acceptLateEntry(@By() by: Actor, @Param('matchId') matchId: string): Promise<void> {
    return this.database.act(by, (transaction) => acceptLateEntry(transaction, matchId));
  }
}
