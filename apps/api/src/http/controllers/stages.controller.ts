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
import {
  admit,
  answerTie,
  changeStage,
  setStages,
  settleSeenClash,
  takeAdmissionBack,
  type Actor,
} from '@plunge/event';
import type { TieAnswer } from '@plunge/tournament';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class StagesController {
  constructor(private readonly database: Database) {}

  @Route('PUT', 'divisions/:divisionId/stages', { allow: 'organizer', summary: "Set a division's stages" })
  set(
    @By() by: Actor,
    @Param('divisionId') divisionId: string,
    @Body({ schema: stageListSchema }) body: StageList,
  ): Promise<void> {
    return this.database.act(by, (transaction) => setStages(transaction, divisionId, body));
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
    return this.database.act(by, (transaction) => changeStage(transaction, stageId, body));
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
    return this.database.act(by, (transaction) => answerTie(transaction, stageId, body));
  }

  @Route('PUT', 'stages/:stageId/teams/:teamId', {
    allow: 'organizer',
    summary: 'Let a team that has played no match go on to a stage',
  })
  admit(@By() by: Actor, @Param('stageId') stageId: string, @Param('teamId') teamId: string): Promise<void> {
    return this.database.act(by, (transaction) => admit(transaction, stageId, teamId));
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
    return this.database.act(by, (transaction) => takeAdmissionBack(transaction, stageId, teamId));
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
    return this.database.act(by, (transaction) => settleSeenClash(transaction, stageId, body));
  }
}
