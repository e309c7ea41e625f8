import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  newTeamsSchema,
  rosterPreviewSchema,
  rosterQuerySchema,
  teamChangeSchema,
  type NewTeams,
  type RosterPreview,
  type RosterQuery,
  type TeamChange,
} from '@plunge/contracts';
import { readTeams } from '@plunge/spreadsheets';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { FileBytes, TakesFile } from '../hosting/files';
import { Route } from '../route';
import { TeamsService } from './teams.service';

@Controller('api')
export class TeamsController {
  constructor(private readonly teams: TeamsService) {}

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
    return this.teams.add(by, body.teams);
  }

  @Route('PATCH', 'events/:eventId/teams/:teamId', { allow: 'organizer', summary: 'Change a team' })
  change(
    @By() by: Actor,
    @Param('teamId') teamId: string,
    @Body({ schema: teamChangeSchema }) body: TeamChange,
  ): Promise<void> {
    return this.teams.change(by, teamId, body);
  }

  @Route('DELETE', 'events/:eventId/teams/:teamId', {
    allow: 'organizer',
    summary: 'Remove a team that has not been in a published round',
  })
  remove(@By() by: Actor, @Param('teamId') teamId: string): Promise<void> {
    return this.teams.remove(by, teamId);
  }
}
