import { Body, Controller, Param } from '@nestjs/common';
import {
  fixedTableSchema,
  moveSchema,
  newForbiddenPairSchema,
  placingsSchema,
  reasonsSchema,
  tableChangeSchema,
  tableLimitSchema,
  waveCallSchema,
  type FixedTableChoice,
  type MatchMove,
  type NewForbiddenPair,
  type Placings,
  type Reasons,
  type TableChange,
  type TableLimit,
  type WaveCall,
} from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { RequestsService } from './requests.service';
import { SeatingService } from './seating.service';
import { TablesInUseService } from './tables-in-use.service';

@Controller('api/events/:eventId')
export class SeatingController {
  constructor(
    private readonly seating: SeatingService,
    private readonly tables: TablesInUseService,
    private readonly requests: RequestsService,
  ) {}

  @Route('PUT', 'table-limit', { allow: 'organizer', summary: 'Say how many tables there are' })
  limit(@By() by: Actor, @Body({ schema: tableLimitSchema }) body: TableLimit): Promise<void> {
    return this.tables.limit(by, body.limit);
  }

  @Route('PATCH', 'tables/:tableId', {
    allow: 'organizer',
    summary: 'Seat a monitor, or take a table in or out of use',
  })
  changeTable(
    @By() by: Actor,
    @Param('tableId') tableId: string,
    @Body({ schema: tableChangeSchema }) body: TableChange,
  ): Promise<void> {
    return this.tables.change(by, tableId, body);
  }

  @Route('POST', 'seating', {
    allow: 'organizer',
    summary: "Give out the drafts' tables again",
    answer: placingsSchema,
  })
  async seatAgain(@By() by: Actor): Promise<Placings> {
    return { placings: await this.seating.seatAgain(by) };
  }

  @Route('POST', 'matches/:matchId/move', {
    allow: 'organizer',
    summary: 'Move a match to another table or wave',
    answer: placingsSchema,
  })
  async move(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: moveSchema }) body: MatchMove,
  ): Promise<Placings> {
    return { placings: await this.seating.move(by, matchId, body) };
  }

  @Route('GET', 'matches/:matchId/reasons', {
    allow: 'organizer',
    summary: 'Why a match was paired',
    answer: reasonsSchema,
  })
  async reasons(@Param('eventId') eventId: string, @Param('matchId') matchId: string): Promise<Reasons> {
    return { reasons: await this.seating.reasons(eventId, matchId) };
  }

  @Route('POST', 'waves', { allow: 'organizer', summary: 'Call a wave to the tables' })
  callWave(@By() by: Actor, @Body({ schema: waveCallSchema }) body: WaveCall): Promise<void> {
    return this.seating.callWave(by, body);
  }

  @Route('POST', 'forbidden-pairs', { allow: 'organizer', summary: 'Keep two teams apart' })
  forbid(@By() by: Actor, @Body({ schema: newForbiddenPairSchema }) body: NewForbiddenPair): Promise<void> {
    return this.requests.forbid(by, body.teamIds);
  }

  @Route('DELETE', 'forbidden-pairs/:pairId', { allow: 'organizer', summary: 'Let two teams meet' })
  allow(@By() by: Actor, @Param('pairId') pairId: string): Promise<void> {
    return this.requests.allow(by, pairId);
  }

  @Route('PUT', 'teams/:teamId/fixed-table', { allow: 'organizer', summary: 'Keep a team at one table' })
  fixTable(
    @By() by: Actor,
    @Param('teamId') teamId: string,
    @Body({ schema: fixedTableSchema }) body: FixedTableChoice,
  ): Promise<void> {
    return this.requests.fixTable(by, teamId, body.tableId);
  }
}
