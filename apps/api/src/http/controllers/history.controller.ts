import { Controller, Param, Query } from '@nestjs/common';
import { historyQuerySchema, historySchema, type History, type HistoryQuery } from '@plunge/contracts';
import { listHistory, undo, type Actor } from '@plunge/event';
import { realSources } from '../../sources';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId/history')
export class HistoryController {
  constructor(private readonly database: Database) {}

  @Route('GET', '', { allow: 'organizer', summary: 'Who did what, and when', answer: historySchema })
  async list(@By() by: Actor, @Query({ schema: historyQuerySchema }) query: HistoryQuery): Promise<History> {
    const facts = await this.database.facts(by.eventId);
    return listHistory(facts, this.database.reader(by.eventId), realSources(), query);
  }

  @Route('POST', ':actionId/undo', { allow: 'organizer', summary: 'Undo an action' })
  undo(@By() by: Actor, @Param('actionId') actionId: string): Promise<void> {
    return this.database.act(by, (transaction) => undo(transaction, actionId));
  }
}
