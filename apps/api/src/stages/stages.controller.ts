import { Body, Controller, Param } from '@nestjs/common';
import {
  clashSettlementSchema,
  stageChangeSchema,
  stageListSchema,
  type ClashSettlement,
  type StageChange,
  type StageList,
} from '@plunge/contracts';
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
