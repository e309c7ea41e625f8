import { Body, Controller, Param } from '@nestjs/common';
import {
  matchSheetsSchema,
  receiptSchema,
  settlementSchema,
  sheetWithSecretSchema,
  straySettlementSchema,
  type Effects,
  type MatchSheets,
  type Receipt,
  type Settlement,
  type StraySettlement,
} from '@plunge/contracts';
import {
  matchSheets,
  previewCorrection,
  Refusal,
  saveCorrection,
  settleReview,
  settleStray,
  type Actor,
  type Table,
} from '@plunge/event';
import type { Sheet } from '@plunge/scoresheet';
import { Database } from '../../storage/database/database';
import { SheetsService } from '../../storage/database/sheets.service';
import { By, Caller } from '../guard';
import { Route } from '../route';
import { PREVIEW } from './results.controller';

@Controller('api')
export class SheetsController {
  constructor(
    private readonly database: Database,
    private readonly sheets: SheetsService,
  ) {}

  @Route('PUT', 'table/sheets/:sheetId', {
    allow: 'monitor',
    summary: 'Send a whole sheet',
    answer: receiptSchema,
  })
  take(
    @Caller() table: Table,
    @Param('sheetId') sheetId: string,
    @Body({ schema: sheetWithSecretSchema }) sheet: Sheet,
  ): Promise<Receipt> {
    if (sheet.id !== sheetId) throw new Refusal('bad-input', "The sheet's id is not the one in the address.");
    return this.sheets.take(table, sheet);
  }

  @Route('GET', 'events/:eventId/matches/:matchId/sheets', {
    allow: 'organizer',
    summary: 'Every sheet of a match',
    answer: matchSheetsSchema,
  })
  async sheetsOf(@Param('eventId') eventId: string, @Param('matchId') matchId: string): Promise<MatchSheets> {
    return matchSheets(await this.database.facts(eventId), matchId);
  }

  @Route('POST', 'events/:eventId/matches/:matchId/review', {
    allow: 'organizer',
    summary: 'Choose the sheet that counts',
  })
  settle(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: settlementSchema }) body: Settlement,
  ): Promise<void> {
    return this.database.act(by, (transaction) =>
      saveCorrection(transaction, settleReview(matchId, body), body),
    );
  }

  @Route('POST', 'events/:eventId/matches/:matchId/review/preview', PREVIEW)
  previewSettlement(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: settlementSchema }) body: Settlement,
  ): Promise<Effects> {
    return this.database.preview(by.eventId, (transaction) =>
      previewCorrection(transaction, settleReview(matchId, body), body),
    );
  }

  @Route('POST', 'events/:eventId/sheets/:sheetId/review', {
    allow: 'organizer',
    summary: 'Settle a sheet whose match is not known',
  })
  settleStray(
    @By() by: Actor,
    @Param('sheetId') sheetId: string,
    @Body({ schema: straySettlementSchema }) body: StraySettlement,
  ): Promise<void> {
    return this.database.act(by, (transaction) =>
      saveCorrection(transaction, settleStray(sheetId, body), body),
    );
  }

  @Route('POST', 'events/:eventId/sheets/:sheetId/review/preview', PREVIEW)
  previewStray(
    @By() by: Actor,
    @Param('sheetId') sheetId: string,
    @Body({ schema: straySettlementSchema }) body: StraySettlement,
  ): Promise<Effects> {
    return this.database.preview(by.eventId, (transaction) =>
      previewCorrection(transaction, settleStray(sheetId, body), body),
    );
  }
}
