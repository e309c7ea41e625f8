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
import {
  announce,
  answerCall,
  callForHelp,
  takeAnnouncementDown,
  takeCallBack,
  type Actor,
  type Table,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By, Caller } from '../guard';
import { Route } from '../route';

@Controller('api')
export class FloorController {
  constructor(private readonly database: Database) {}

  @Route('PUT', 'table/calls/:callId', { allow: 'monitor', summary: 'Call the desk for help' })
  call(
    @Caller() table: Table,
    @Param('callId', { schema: idSchema }) callId: string,
    @Body({ schema: newCallSchema }) body: NewCall,
  ): Promise<void> {
    return this.database.write(table.eventId, (transaction) => callForHelp(transaction, table, callId, body));
  }

  @Route('DELETE', 'table/calls/:callId', { allow: 'monitor', summary: 'Take a call back' })
  takeBack(@Caller() table: Table, @Param('callId') callId: string): Promise<void> {
    return this.database.write(table.eventId, (transaction) => takeCallBack(transaction, table, callId));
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
    return this.database.act(by, (transaction) => answerCall(transaction, callId, body));
  }

  @Route('POST', 'events/:eventId/announcements', {
    allow: 'organizer',
    summary: 'Make an announcement',
    answer: createdSchema,
  })
  announce(
    @By() by: Actor,
    @Body({ schema: newAnnouncementSchema }) body: NewAnnouncement,
  ): Promise<Created> {
    return this.database.act(by, (transaction) => announce(transaction, body));
  }

  @Route('DELETE', 'events/:eventId/announcements/:announcementId', {
    allow: 'organizer',
    summary: 'Take an announcement down',
  })
  takeDown(@By() by: Actor, @Param('announcementId') announcementId: string): Promise<void> {
    return this.database.act(by, (transaction) => takeAnnouncementDown(transaction, announcementId));
  }
}
