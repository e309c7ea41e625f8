import { Controller, Param, Query } from '@nestjs/common';
import { historyQuerySchema, historySchema, type History, type HistoryQuery } from '@plunge/contracts';
import { By } from '../access/guard';
import { Route } from '../route';
import type { Actor } from './actor';
import { HistoryService } from './history.service';

@Controller('api/events/:eventId/history')
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  @Route('GET', '', { allow: 'organizer', summary: 'Who did what, and when', answer: historySchema })
  list(@By() by: Actor, @Query({ schema: historyQuerySchema }) query: HistoryQuery): Promise<History> {
    return this.history.list(by.eventId, query);
  }

  @Route('POST', ':actionId/undo', { allow: 'organizer', summary: 'Undo an action' })
  undo(@By() by: Actor, @Param('actionId') actionId: string): Promise<void> {
    return this.history.undo(by, actionId);
  }
}
