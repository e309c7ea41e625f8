import { Body, Controller, Param } from '@nestjs/common';
import {
  divisionChangeSchema,
  eventChangeSchema,
  eventListSchema,
  eventSummarySchema,
  newEventSchema,
  newTablesSchema,
  type DivisionChange,
  type EventChange,
  type EventList,
  type EventSummary,
  type NewEvent,
  type NewTables,
} from '@plunge/contracts';
import {
  addSpareTables,
  changeDivision,
  changeEvent,
  removeDivision,
  replaceTableCode,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { EventsService } from '../../storage/database/events.service';
import type { Organizer } from '../../storage/entities/organizer';
import { By, Caller } from '../guard';
import { Route } from '../route';

@Controller('api/events')
export class EventsController {
  constructor(
    private readonly database: Database,
    private readonly events: EventsService,
  ) {}

  @Route('GET', '', { allow: 'organizer', summary: "The organizer's events", answer: eventListSchema })
  async list(@Caller() organizer: Organizer): Promise<EventList> {
    return { events: await this.events.ofOrganizer(organizer.id) };
  }

  @Route('POST', '', {
    allow: 'organizer',
    summary: 'Make an event from a name and a roster',
    answer: eventSummarySchema,
  })
  create(
    @Caller() organizer: Organizer,
    @Body({ schema: newEventSchema }) body: NewEvent,
  ): Promise<EventSummary> {
    return this.events.create(organizer.id, body);
  }

  @Route('PATCH', ':eventId', { allow: 'organizer', summary: "Change an event's settings" })
  change(@By() by: Actor, @Body({ schema: eventChangeSchema }) body: EventChange): Promise<void> {
    return this.database.act(by, (transaction) => changeEvent(transaction, body));
  }

  @Route('PATCH', ':eventId/divisions/:divisionId', {
    allow: 'organizer',
    summary: "Change a division's name, games or scoring",
  })
  changeDivision(
    @By() by: Actor,
    @Param('divisionId') divisionId: string,
    @Body({ schema: divisionChangeSchema }) body: DivisionChange,
  ): Promise<void> {
    return this.database.act(by, (transaction) => changeDivision(transaction, divisionId, body));
  }

  @Route('DELETE', ':eventId/divisions/:divisionId', {
    allow: 'organizer',
    summary: 'Remove a division that has no teams',
  })
  removeDivision(@By() by: Actor, @Param('divisionId') divisionId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeDivision(transaction, divisionId));
  }

  @Route('POST', ':eventId/tables', { allow: 'organizer', summary: 'Add spare tables' })
  addTables(@By() by: Actor, @Body({ schema: newTablesSchema }) body: NewTables): Promise<void> {
    return this.database.act(by, (transaction) => addSpareTables(transaction, body));
  }

  @Route('POST', ':eventId/tables/:tableId/code', { allow: 'organizer', summary: "Replace a table's code" })
  replaceCode(@By() by: Actor, @Param('tableId') tableId: string): Promise<void> {
    return this.database.act(by, (transaction) => replaceTableCode(transaction, tableId));
  }
}
