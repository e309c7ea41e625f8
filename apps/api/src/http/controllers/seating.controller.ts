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
import {
  allowPair,
  callWave,
  changeTable,
  fixTable,
  forbidPair,
  moveMatch,
  reasonsFor,
  seatAgain,
  setTableLimit,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class SeatingController {
  constructor(private readonly database: Database) {}

  @Route('PUT', 'table-limit', { allow: 'organizer', summary: 'Say how many tables there are' })
  limit(@By() by: Actor, @Body({ schema: tableLimitSchema }) body: TableLimit): Promise<void> {
    return this.database.act(by, (transaction) => setTableLimit(transaction, body));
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
    return this.database.act(by, (transaction) => changeTable(transaction, tableId, body));
  }

  @Route('POST', 'seating', {
    allow: 'organizer',
    summary: "Give out the drafts' tables again",
    answer: placingsSchema,
  })
  async seatAgain(@By() by: Actor): Promise<Placings> {
    return this.database.act(by, (transaction) => seatAgain(transaction));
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
    return this.database.act(by, (transaction) => moveMatch(transaction, matchId, body));
  }

  @Route('GET', 'matches/:matchId/reasons', {
    allow: 'organizer',
    summary: 'Why a match was paired',
    answer: reasonsSchema,
  })
  async reasons(@Param('eventId') eventId: string, @Param('matchId') matchId: string): Promise<Reasons> {
    return reasonsFor(await this.database.facts(eventId), matchId);
  }

  @Route('POST', 'waves', { allow: 'organizer', summary: 'Call a wave to the tables' })
  callWave(@By() by: Actor, @Body({ schema: waveCallSchema }) body: WaveCall): Promise<void> {
    return this.database.act(by, (transaction) => callWave(transaction, body));
  }

  @Route('POST', 'forbidden-pairs', { allow: 'organizer', summary: 'Keep two teams apart' })
  forbid(@By() by: Actor, @Body({ schema: newForbiddenPairSchema }) body: NewForbiddenPair): Promise<void> {
    return this.database.act(by, (transaction) => forbidPair(transaction, body));
  }

  @Route('DELETE', 'forbidden-pairs/:pairId', { allow: 'organizer', summary: 'Let two teams meet' })
  allow(@By() by: Actor, @Param('pairId') pairId: string): Promise<void> {
    return this.database.act(by, (transaction) => allowPair(transaction, pairId));
  }

  @Route('PUT', 'teams/:teamId/fixed-table', { allow: 'organizer', summary: 'Keep a team at one table' })
  fixTable(
    @By() by: Actor,
    @Param('teamId') teamId: string,
    @Body({ schema: fixedTableSchema }) body: FixedTableChoice,
  ): Promise<void> {
    return this.database.act(by, (transaction) => fixTable(transaction, teamId, body));
  }
}
