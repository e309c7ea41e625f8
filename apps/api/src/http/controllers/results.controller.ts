import { Controller } from '@nestjs/common';
import type {
  Effects,
  MatchSheets,
  NewAdjustment,
  NewResult,
  Replay,
  Scan,
  ScanReceipt,
  Settlement,
  StraySettlement,
} from '@plunge/contracts';
import {
  acceptLateEntry,
  adjustPoints,
  enterResult,
  matchSheets,
  previewCorrection,
  previewResult,
  replayMatch,
  saveCorrection,
  settleReview,
  settleStray,
  takeScan,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class ResultsController {
  constructor(private readonly database: Database) {}

  @Route('POST ~/matches/{matchId}/results')
  enterResult(by: Actor, matchId: string, body: NewResult): Promise<void> {
    return this.database.act(by, saveCorrection, enterResult(matchId, body), body);
  }

  @Route('POST ~/matches/{matchId}/results/preview')
  previewResult(by: Actor, matchId: string, body: NewResult): Promise<Effects> {
    return this.database.preview(by.eventId, previewResult, matchId, body);
  }

  @Route('POST ~/matches/{matchId}/replay')
  replayMatch(by: Actor, matchId: string, body: Replay): Promise<void> {
    return this.database.act(by, saveCorrection, replayMatch(matchId, body), body);
  }

  @Route('POST ~/matches/{matchId}/replay/preview')
  previewReplay(by: Actor, matchId: string, body: Replay): Promise<Effects> {
    return this.database.preview(by.eventId, previewCorrection, replayMatch(matchId, body), body);
  }

  @Route('POST ~/adjustments')
  adjustPoints(by: Actor, body: NewAdjustment): Promise<void> {
    return this.database.act(by, saveCorrection, adjustPoints(body), body);
  }

  @Route('POST ~/adjustments/preview')
  previewAdjustment(by: Actor, body: NewAdjustment): Promise<Effects> {
    return this.database.preview(by.eventId, previewCorrection, adjustPoints(body), body);
  }

  @Route('POST ~/matches/{matchId}/accept-late-entry')
  acceptLateEntry(by: Actor, matchId: string): Promise<void> {
    return this.database.act(by, acceptLateEntry, matchId);
  }

  @Route('GET ~/matches/{matchId}/sheets')
  matchSheets(by: Actor, matchId: string): Promise<MatchSheets> {
    return this.database.query(by.eventId, matchSheets, matchId);
  }

  /** Like a phone's sheet, it is no action of the organizer's, and is not undone. */
  @Route('POST ~/scans')
  takeScan(by: Actor, body: Scan): Promise<ScanReceipt> {
    return this.database.write(by.eventId, takeScan, body);
  }

  @Route('POST ~/matches/{matchId}/review')
  settleReview(by: Actor, matchId: string, body: Settlement): Promise<void> {
    return this.database.act(by, saveCorrection, settleReview(matchId, body), body);
  }

  @Route('POST ~/matches/{matchId}/review/preview')
  previewReview(by: Actor, matchId: string, body: Settlement): Promise<Effects> {
    return this.database.preview(by.eventId, previewCorrection, settleReview(matchId, body), body);
  }

  @Route('POST ~/sheets/{sheetId}/review')
  settleStray(by: Actor, sheetId: string, body: StraySettlement): Promise<void> {
    return this.database.act(by, saveCorrection, settleStray(sheetId, body), body);
  }

  @Route('POST ~/sheets/{sheetId}/review/preview')
  previewStray(by: Actor, sheetId: string, body: StraySettlement): Promise<Effects> {
    return this.database.preview(by.eventId, previewCorrection, settleStray(sheetId, body), body);
  }
}
