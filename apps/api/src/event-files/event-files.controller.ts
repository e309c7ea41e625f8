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
import type { FastifyReply } from 'fastify';
import { By, Caller } from '../access/guard';
import type { Organizer } from '../access/organizer.entity';
import { stemOf } from '../events/slug';
import type { Actor } from '../history/actor';
import { download, FileBytes, TakesFile } from '../hosting/files';
import { Route } from '../route';
import { EventFilesService } from './event-files.service';

@Controller('api')
export class EventFilesController {
  constructor(private readonly events: EventFilesService) {}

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
    return this.events.archive(by, body.archived);
  }
}
