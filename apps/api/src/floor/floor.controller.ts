import { Body, Controller, Param } from '@nestjs/common';
import {
  callChangeSchema,
  createdSchema,
  idSchema,
  newAnnouncementSchema,
  newCallSchema,
  type CallChange,
  type Created,
  type NewAnnouncement,
  type NewCall,
} from '@plunge/contracts';
import { By, Caller } from '../access/guard';
import type { Table } from '../events/table.entity';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { FloorService } from './floor.service';

@Controller('api')
export class FloorController {
  constructor(private readonly floor: FloorService) {}

  @Route('PUT', 'table/calls/:callId', { allow: 'monitor', summary: 'Call the desk for help' })
  call(
    @Caller() table: Table,
    @Param('callId', { schema: idSchema }) callId: string,
    @Body({ schema: newCallSchema }) body: NewCall,
  ): Promise<void> {
    return this.floor.call(table, callId, body);
  }

  @Route('DELETE', 'table/calls/:callId', { allow: 'monitor', summary: 'Take a call back' })
  takeBack(@Caller() table: Table, @Param('callId') callId: string): Promise<void> {
    return this.floor.takeBack(table, callId);
  }

  @Route('PATCH', 'events/:eventId/calls/:callId', {
    allow: 'organizer',
    summary: 'Mark a call as seen or done',
  })
  answer(
    @By() by: Actor,
    @Param('callId') callId: string,
    @Body({ schema: callChangeSchema }) body: CallChange,
  ): Promise<void> {
    return this.floor.answer(by, callId, body.state);
  }

  @Route('POST', 'events/:eventId/announcements', {
    allow: 'organizer',
    summary: 'Make an announcement',
    answer: createdSchema,
  })
  async announce(
    @By() by: Actor,
    @Body({ schema: newAnnouncementSchema }) body: NewAnnouncement,
  ): Promise<Created> {
    return { id: await this.floor.announce(by, body) };
  }

  @Route('DELETE', 'events/:eventId/announcements/:announcementId', {
    allow: 'organizer',
    summary: 'Take an announcement down',
  })
  takeDown(@By() by: Actor, @Param('announcementId') announcementId: string): Promise<void> {
    return this.floor.takeDown(by, announcementId);
  }
}
