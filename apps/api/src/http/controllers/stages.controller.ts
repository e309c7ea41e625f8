import { Controller } from '@nestjs/common';
import type { ClashSettlement, Plan, StageChange, StageList, Timetable } from '@plunge/contracts';
import {
  admit,
  answerTie,
  applyPlan,
  changeStage,
  setStages,
  setTimetable,
  settleSeenClash,
  takeAdmissionBack,
  type Actor,
} from '@plunge/event';
import type { TieAnswer } from '@plunge/tournament';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class StagesController {
  constructor(private readonly database: Database) {}

  @Route('PUT ~/divisions/{divisionId}/stages')
  setStages(by: Actor, divisionId: string, body: StageList): Promise<void> {
    return this.database.act(by, setStages, divisionId, body);
  }

  @Route('PATCH ~/stages/{stageId}')
  changeStage(by: Actor, stageId: string, body: StageChange): Promise<void> {
    return this.database.act(by, changeStage, stageId, body);
  }

  @Route('POST ~/stages/{stageId}/ties')
  answerTie(by: Actor, stageId: string, body: TieAnswer): Promise<void> {
    return this.database.act(by, answerTie, stageId, body);
  }

  @Route('PUT ~/stages/{stageId}/teams/{teamId}')
  admit(by: Actor, stageId: string, teamId: string): Promise<void> {
    return this.database.act(by, admit, stageId, teamId);
  }

  @Route('DELETE ~/stages/{stageId}/teams/{teamId}')
  takeAdmissionBack(by: Actor, stageId: string, teamId: string): Promise<void> {
    return this.database.act(by, takeAdmissionBack, stageId, teamId);
  }

  @Route('POST ~/stages/{stageId}/clash')
  settleSeenClash(by: Actor, stageId: string, body: ClashSettlement): Promise<void> {
    return this.database.act(by, settleSeenClash, stageId, body);
  }

  @Route('PUT ~/plan')
  applyPlan(by: Actor, body: Plan): Promise<void> {
    return this.database.act(by, applyPlan, body);
  }

  @Route('PUT ~/timetable')
  setTimetable(by: Actor, body: Timetable): Promise<void> {
    return this.database.act(by, setTimetable, body);
  }
}
