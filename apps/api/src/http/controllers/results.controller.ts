import { Body, Controller, Param } from '@nestjs/common';
import {
  effectsSchema,
  newAdjustmentSchema,
  newResultSchema,
  replaySchema,
  type Effects,
  type NewAdjustment,
  type NewResult,
  type Replay,
} from '@plunge/contracts';
import {
  adjustPoints,
  enterResult,
  previewCorrection,
  replayMatch,
  saveCorrection,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

export const PREVIEW = {
  allow: 'organizer',
  summary: 'What that would do, with nothing saved',
  answer: effectsSchema,
} as const;

@Controller('api/events/:eventId')
export class ResultsController {
  constructor(private readonly database: Database) {}

  @Route('POST', 'matches/:matchId/results', {
    allow: 'organizer',
    summary: 'Enter or correct a result at the desk',
  })
  enter(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: newResultSchema }) body: NewResult,
  ): Promise<void> {
    return this.database.act(by, (transaction) =>
      saveCorrection(transaction, enterResult(matchId, body), body),
    );
  }

  @Route('POST', 'matches/:matchId/results/preview', PREVIEW)
  previewResult(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: newResultSchema }) body: NewResult,
  ): Promise<Effects> {
    return this.database.preview(by.eventId, (transaction) =>
      previewCorrection(transaction, enterResult(matchId, { reason: 'Preview', ...body }), body),
    );
  }

  @Route('POST', 'matches/:matchId/replay', {
    allow: 'organizer',
    summary: 'Void a match, to be played again',
  })
  replay(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: replaySchema }) body: Replay,
  ): Promise<void> {
    return this.database.act(by, (transaction) =>
      saveCorrection(transaction, replayMatch(matchId, body), body),
    );
  }

  @Route('POST', 'matches/:matchId/replay/preview', PREVIEW)
  previewReplay(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: replaySchema }) body: Replay,
  ): Promise<Effects> {
    return this.database.preview(by.eventId, (transaction) =>
      previewCorrection(transaction, replayMatch(matchId, body), body),
    );
  }

  @Route('POST', 'adjustments', { allow: 'organizer', summary: 'Add points to a team, or take some away' })
  adjust(@By() by: Actor, @Body({ schema: newAdjustmentSchema }) body: NewAdjustment): Promise<void> {
    return this.database.act(by, (transaction) => saveCorrection(transaction, adjustPoints(body), body));
  }

  @Route('POST', 'adjustments/preview', PREVIEW)
  previewAdjustment(
    @By() by: Actor,
    @Body({ schema: newAdjustmentSchema }) body: NewAdjustment,
  ): Promise<Effects> {
    return this.database.preview(by.eventId, (transaction) =>
      previewCorrection(transaction, adjustPoints(body), body),
    );
  }
}
