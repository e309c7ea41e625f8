import { Controller } from '@nestjs/common';
import type {
  Connections,
  FixedTableChoice,
  MatchMove,
  MonitorChange,
  NewForbiddenPair,
  NewMonitors,
  NewTables,
  Placings,
  Reasons,
  TableChange,
  TableLimit,
  WaveCall,
} from '@plunge/contracts';
import {
  addMonitors,
  addSpareTables,
  allowPair,
  callWave,
  changeTable,
  editMonitor,
  fixTable,
  forbidPair,
  moveMatch,
  reasonsFor,
  removeMonitor,
  replaceTableCode,
  seatAgain,
  setTableLimit,
  type Actor,
} from '@plunge/event';
import { Presence } from '../../live/presence';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class SeatingController {
  constructor(
    private readonly database: Database,
    private readonly presence: Presence,
  ) {}

  @Route('PUT ~/table-limit')
  setTableLimit(by: Actor, body: TableLimit): Promise<void> {
    return this.database.act(by, setTableLimit, body);
  }

  @Route('PATCH ~/tables/{tableId}')
  changeTable(by: Actor, tableId: string, body: TableChange): Promise<void> {
    return this.database.act(by, changeTable, tableId, body);
  }

  @Route('POST ~/seating')
  seatAgain(by: Actor): Promise<Placings> {
    return this.database.act(by, seatAgain);
  }

  @Route('POST ~/matches/{matchId}/move')
  moveMatch(by: Actor, matchId: string, body: MatchMove): Promise<Placings> {
    return this.database.act(by, moveMatch, matchId, body);
  }

  @Route('GET ~/matches/{matchId}/reasons')
  reasons(by: Actor, matchId: string): Promise<Reasons> {
    return this.database.query(by.eventId, reasonsFor, matchId);
  }

  @Route('POST ~/waves')
  callWave(by: Actor, body: WaveCall): Promise<void> {
    return this.database.act(by, callWave, body);
  }

  @Route('POST ~/forbidden-pairs')
  forbidPair(by: Actor, body: NewForbiddenPair): Promise<void> {
    return this.database.act(by, forbidPair, body);
  }

  @Route('DELETE ~/forbidden-pairs/{pairId}')
  allowPair(by: Actor, pairId: string): Promise<void> {
    return this.database.act(by, allowPair, pairId);
  }

  @Route('PUT ~/teams/{teamId}/fixed-table')
  fixTable(by: Actor, teamId: string, body: FixedTableChoice): Promise<void> {
    return this.database.act(by, fixTable, teamId, body);
  }

  @Route('GET ~/connections')
  connections(by: Actor): Promise<Connections> {
    return this.presence.connections(by.eventId);
  }

  @Route('POST ~/tables')
  addSpareTables(by: Actor, body: NewTables): Promise<void> {
    return this.database.act(by, addSpareTables, body);
  }

  @Route('POST ~/tables/{tableId}/code')
  replaceTableCode(by: Actor, tableId: string): Promise<void> {
    return this.database.act(by, replaceTableCode, tableId);
  }

  @Route('POST ~/monitors')
  addMonitors(by: Actor, body: NewMonitors): Promise<void> {
    return this.database.act(by, addMonitors, body);
  }

  @Route('PATCH ~/monitors/{monitorId}')
  editMonitor(by: Actor, monitorId: string, body: MonitorChange): Promise<void> {
    return this.database.act(by, editMonitor, monitorId, body);
  }

  @Route('DELETE ~/monitors/{monitorId}')
  removeMonitor(by: Actor, monitorId: string): Promise<void> {
    return this.database.act(by, removeMonitor, monitorId);
  }
}
