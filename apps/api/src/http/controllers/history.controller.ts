import { Controller } from '@nestjs/common';
import type { History, HistoryQuery } from '@plunge/contracts';
import { undo, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { EventsService } from '../../storage/database/events.service';
import { Route } from '../route';

@Controller()
export class HistoryController {
  constructor(
    private readonly database: Database,
    private readonly events: EventsService,
  ) {}

  @Route('GET ~/history')
  list(by: Actor, query: HistoryQuery): Promise<History> {
    return this.events.history(by.eventId, query);
  }

  @Route('POST ~/history/{actionId}/undo')
  undo(by: Actor, actionId: string): Promise<void> {
    return this.database.act(by, undo, actionId);
  }
}
