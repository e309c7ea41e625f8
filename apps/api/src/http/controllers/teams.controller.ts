import { Controller } from '@nestjs/common';
import type {
  CheckIn,
  ChosenTeams,
  Excuse,
  NewTeams,
  RosterChanges,
  RosterUpdate,
  TeamChange,
  TeamsMove,
} from '@plunge/contracts';
import {
  addTeams,
  changeTeam,
  checkIn,
  closeCheckIn,
  excuse,
  moveTeams,
  previewRosterUpdate,
  removeChosenTeams,
  saveRosterUpdate,
  takeExcuseBack,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class TeamsController {
  constructor(private readonly database: Database) {}

  @Route('POST ~/teams')
  addTeams(by: Actor, body: NewTeams): Promise<void> {
    return this.database.act(by, addTeams, body);
  }

  @Route('PATCH ~/teams/{teamId}')
  changeTeam(by: Actor, teamId: string, body: TeamChange): Promise<void> {
    return this.database.act(by, changeTeam, teamId, body);
  }

  @Route('DELETE ~/teams/{teamId}')
  removeTeam(by: Actor, teamId: string): Promise<void> {
    return this.database.act(by, removeChosenTeams, { teamIds: [teamId] });
  }

  @Route('POST ~/teams/remove')
  removeChosenTeams(by: Actor, body: ChosenTeams): Promise<void> {
    return this.database.act(by, removeChosenTeams, body);
  }

  @Route('POST ~/teams/move')
  moveTeams(by: Actor, body: TeamsMove): Promise<void> {
    return this.database.act(by, moveTeams, body);
  }

  @Route('POST ~/roster/preview')
  previewUpdate(by: Actor, body: RosterUpdate): Promise<RosterChanges> {
    return this.database.preview(by.eventId, previewRosterUpdate, body);
  }

  @Route('POST ~/roster')
  saveRosterUpdate(by: Actor, body: RosterUpdate): Promise<RosterChanges> {
    return this.database.act(by, saveRosterUpdate, body);
  }

  @Route('POST ~/check-in')
  checkIn(by: Actor, body: CheckIn): Promise<void> {
    return this.database.act(by, checkIn, body);
  }

  @Route('POST ~/check-in/close')
  closeCheckIn(by: Actor): Promise<void> {
    return this.database.act(by, closeCheckIn);
  }

  @Route('POST ~/teams/{teamId}/excuse')
  excuse(by: Actor, teamId: string, body: Excuse): Promise<void> {
    return this.database.act(by, excuse, teamId, body);
  }

  @Route('DELETE ~/teams/{teamId}/excuse')
  takeExcuseBack(by: Actor, teamId: string): Promise<void> {
    return this.database.act(by, takeExcuseBack, teamId);
  }
}
