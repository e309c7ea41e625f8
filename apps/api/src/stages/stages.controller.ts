import { Body, Controller, Param } from '@nestjs/common';
import {
  clashSettlementSchema,
  stageChangeSchema,
  stageListSchema,
  tieAnswerSchema,
  type ClashSettlement,
  type StageChange,
  type StageList,
} from '@plunge/contracts';
import type { TieAnswer } from '@plunge/tournament';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { StagesService } from './stages.service';

@Controller('api/events/:eventId')
export class StagesController {
  constructor(private readonly stages: StagesService) {}

  @Route('PUT', 'divisions/:divisionId/stages', { allow: 'organizer', summary: "Set a division's stages" })
  set(
    @By() by: Actor,
    @Param('divisionId') divisionId: string,
    @Body({ schema: stageListSchema }) body: StageList,
  ): Promise<void> {
    return this.stages.set(by, divisionId, body.stages);
  }

  @Route('PATCH', 'stages/:stageId', {
    allow: 'organizer',
    summary: "Change a stage's rounds, or end it now",
  })
  change(
    @By() by: Actor,
    @Param('stageId') stageId: string,
    @Body({ schema: stageChangeSchema }) body: StageChange,
  ): Promise<void> {
    return this.stages.change(by, stageId, body);
  }

  @Route('POST', 'stages/:stageId/ties', {
    allow: 'organizer',
    summary: 'Say which of some level teams go on to a stage',
  })
  answerTie(
    @By() by: Actor,
    @Param('stageId') stageId: string,
    @Body({ schema: tieAnswerSchema }) body: TieAnswer,
  ): Promise<void> {
    return this.stages.answerTie(by, stageId, body);
  }

  @Route('PUT', 'stages/:stageId/teams/:teamId', {
    allow: 'organizer',
    summary: 'Let a team that has played no match go on to a stage',
  })
  admit(@By() by: Actor, @Param('stageId') stageId: string, @Param('teamId') teamId: string): Promise<void> {
    return this.stages.admit(by, stageId, teamId);
  }

  @Route('DELETE', 'stages/:stageId/teams/:teamId', {
    allow: 'organizer',
    summary: 'Leave a team that has played no match out again',
  })
  takeAdmissionBack(
    @By() by: Actor,
    @Param('stageId') stageId: string,
    @Param('teamId') teamId: string,
  ): Promise<void> {
    return this.stages.takeAdmissionBack(by, stageId, teamId);
  }

  @Route('POST', 'stages/:stageId/clash', {
    allow: 'organizer',
    summary: 'Let a bracket stand, or replay it from a result that has changed',
  })
  settle(
    @By() by: Actor,
    @Param('stageId') stageId: string,
    @Body({ schema: clashSettlementSchema }) body: ClashSettlement,
  ): Promise<void> {
    return this.stages.settle(by, stageId, body);
  }
}
