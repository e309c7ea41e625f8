import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  chosenTeamsSchema,
  newTeamsSchema,
  rosterChangesSchema,
  rosterPreviewSchema,
  rosterQuerySchema,
  rosterUpdateSchema,
  teamChangeSchema,
  teamsMoveSchema,
  type ChosenTeams,
  type NewTeams,
  type RosterChanges,
  type RosterPreview,
  type RosterQuery,
  type RosterUpdate,
  type TeamChange,
  type TeamsMove,
} from '@plunge/contracts';
import {
  addTeams,
  changeTeam,
  moveTeams,
  previewRosterUpdate,
  removeChosenTeams,
  saveRosterUpdate,
  type Actor,
} from '@plunge/event';
import { readTeams } from '@plunge/spreadsheets';
import { Database } from '../../storage/database/database';
import { FileBytes, TakesFile } from '../files';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api')
export class TeamsController {
  constructor(private readonly database: Database) {}

  @Route('POST', 'rosters', {
    allow: 'organizer',
    summary: 'Show how a teams file is read, and save nothing',
    answer: rosterPreviewSchema,
  })
  @TakesFile()
  preview(
    @FileBytes() file: Uint8Array,
    @Query({ schema: rosterQuerySchema }) options: RosterQuery,
  ): Promise<RosterPreview> {
    return readTeams(file, options);
  }

  @Route('POST', 'events/:eventId/teams', { allow: 'organizer', summary: 'Add teams: all of them, or none' })
  add(@By() by: Actor, @Body({ schema: newTeamsSchema }) body: NewTeams): Promise<void> {
    return this.database.act(by, (transaction) => addTeams(transaction, body));
  }

  @Route('PATCH', 'events/:eventId/teams/:teamId', { allow: 'organizer', summary: 'Change a team' })
  change(
    @By() by: Actor,
    @Param('teamId') teamId: string,
    @Body({ schema: teamChangeSchema }) body: TeamChange,
  ): Promise<void> {
    return this.database.act(by, (transaction) => changeTeam(transaction, teamId, body));
  }

  @Route('DELETE', 'events/:eventId/teams/:teamId', {
    allow: 'organizer',
    summary: 'Remove a team that has not been in a published round',
  })
  remove(@By() by: Actor, @Param('teamId') teamId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeChosenTeams(transaction, { teamIds: [teamId] }));
  }

  @Route('POST', 'events/:eventId/teams/remove', {
    allow: 'organizer',
    summary: 'Remove teams that have not been in a published round: all of them, or none',
  })
  removeMany(@By() by: Actor, @Body({ schema: chosenTeamsSchema }) body: ChosenTeams): Promise<void> {
    return this.database.act(by, (transaction) => removeChosenTeams(transaction, body));
  }

  @Route('POST', 'events/:eventId/teams/move', {
    allow: 'organizer',
    summary: 'Move teams to a division: all of them, or none',
  })
  move(@By() by: Actor, @Body({ schema: teamsMoveSchema }) body: TeamsMove): Promise<void> {
    return this.database.act(by, (transaction) => moveTeams(transaction, body));
  }

  @Route('POST', 'events/:eventId/roster/preview', {
    allow: 'organizer',
    summary: 'Show what a revised list of teams would change, and save nothing',
    answer: rosterChangesSchema,
  })
  previewUpdate(
    @By() by: Actor,
    @Body({ schema: rosterUpdateSchema }) body: RosterUpdate,
  ): Promise<RosterChanges> {
    return this.database.preview(by.eventId, (transaction) => previewRosterUpdate(transaction, body));
  }

  @Route('POST', 'events/:eventId/roster', {
    allow: 'organizer',
    summary: 'Add, change and remove teams to match a revised list, as one step',
    answer: rosterChangesSchema,
  })
  update(@By() by: Actor, @Body({ schema: rosterUpdateSchema }) body: RosterUpdate): Promise<RosterChanges> {
    return this.database.act(by, (transaction) => saveRosterUpdate(transaction, body));
  }
}
