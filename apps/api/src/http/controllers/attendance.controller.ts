import { Body, Controller, Param } from '@nestjs/common';
import {
  checkInSchema,
  connectionsSchema,
  excuseSchema,
  lateMatchSchema,
  lateSeatSchema,
  type CheckIn,
  type Connections,
  type Excuse,
  type LateMatch,
  type LateSeat,
} from '@plunge/contracts';
import { addLateMatch, checkIn, closeCheckIn, excuse, takeExcuseBack, type Actor } from '@plunge/event';
import { Presence } from '../../live/presence';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class AttendanceController {
  constructor(
    private readonly database: Database,
    private readonly presence: Presence,
  ) {}

  @Route('POST', 'check-in', { allow: 'organizer', summary: 'Check teams in, or take that back' })
  checkIn(@By() by: Actor, @Body({ schema: checkInSchema }) body: CheckIn): Promise<void> {
    return this.database.act(by, (transaction) => checkIn(transaction, body));
  }

  @Route('POST', 'check-in/close', {
    allow: 'organizer',
    summary: 'Mark every team that has not checked in as late',
  })
  close(@By() by: Actor): Promise<void> {
    return this.database.act(by, closeCheckIn);
  }

  @Route('POST', 'teams/:teamId/excuse', { allow: 'organizer', summary: 'Excuse a team from one round' })
  excuse(
    @By() by: Actor,
    @Param('teamId') teamId: string,
    @Body({ schema: excuseSchema }) body: Excuse,
  ): Promise<void> {
    return this.database.act(by, (transaction) => excuse(transaction, teamId, body));
  }

  @Route('DELETE', 'teams/:teamId/excuse', {
    allow: 'organizer',
    summary: 'Take back an excuse from a coming round',
  })
  takeExcuseBack(@By() by: Actor, @Param('teamId') teamId: string): Promise<void> {
    return this.database.act(by, (transaction) => takeExcuseBack(transaction, teamId));
  }

  @Route('POST', 'rounds/:roundId/matches', {
    allow: 'organizer',
    summary: 'Add a match of late teams to a running round',
    answer: lateSeatSchema,
  })
  addLateMatch(
    @By() by: Actor,
    @Param('roundId') roundId: string,
    @Body({ schema: lateMatchSchema }) body: LateMatch,
  ): Promise<LateSeat> {
    return this.database.act(by, (transaction) => addLateMatch(transaction, roundId, body));
  }

  @Route('GET', 'connections', {
    allow: 'organizer',
    summary: 'Which tables have had a phone, and which have one now',
    answer: connectionsSchema,
  })
  connections(@Param('eventId') eventId: string): Promise<Connections> {
    return this.presence.connections(eventId);
  }
}
