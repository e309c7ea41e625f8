import { Body, Controller, Res, type StreamableFile } from '@nestjs/common';
import {
  archivingSchema,
  eventSummarySchema,
  newCopySchema,
  openedEventSchema,
  type Archiving,
  type EventSummary,
  type NewCopy,
  type OpenedEvent,
} from '@plunge/contracts';
import { setArchived, stemOf, type Actor } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import { Database } from '../../storage/database/database';
import type { Organizer } from '../../storage/entities/organizer';
import { EventFilesService } from '../../storage/event-files/event-files.service';
import { download, FileBytes, TakesFile } from '../files';
import { By, Caller } from '../guard';
import { Route } from '../route';

@Controller('api')
export class EventFilesController {
  constructor(
    private readonly database: Database,
    private readonly events: EventFilesService,
  ) {}

  @Route('GET', 'events/:eventId/file', {
    allow: 'organizer',
    summary: 'The whole event as one file',
    answer: 'application/octet-stream',
  })
  async save(@By() by: Actor, @Res({ passthrough: true }) reply: FastifyReply): Promise<StreamableFile> {
    const { name, bytes } = await this.events.save(by.eventId);
    return download(reply, `${stemOf(name)}.plunge`, 'application/octet-stream', bytes);
  }

  @Route('POST', 'event-files', {
    allow: 'organizer',
    summary: 'Open an event file',
    answer: openedEventSchema,
  })
  @TakesFile()
  open(@Caller() organizer: Organizer, @FileBytes() bytes: Uint8Array): Promise<OpenedEvent> {
    return this.events.open(organizer.id, bytes);
  }

  @Route('POST', 'events/:eventId/copies', {
    allow: 'organizer',
    summary: 'Make an event with the same settings',
    answer: eventSummarySchema,
  })
  copy(@By() by: Actor, @Body({ schema: newCopySchema }) body: NewCopy): Promise<EventSummary> {
    return this.events.copy(by, body);
  }

  @Route('PUT', 'events/:eventId/archived', {
    allow: 'organizer',
    summary: 'Archive an event, or bring it back',
  })
  archive(@By() by: Actor, @Body({ schema: archivingSchema }) body: Archiving): Promise<void> {
    return this.database.act(by, (transaction) => setArchived(transaction, body));
  }
}
