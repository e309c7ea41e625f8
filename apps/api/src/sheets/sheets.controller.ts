import { Body, Controller, Param } from '@nestjs/common';
import {
  matchSheetsSchema,
  receiptSchema,
  settlementSchema,
  straySettlementSchema,
  type Effects,
  type MatchSheets,
  type Receipt,
  type Settlement,
  type StraySettlement,
} from '@plunge/contracts';
import type { Sheet } from '@plunge/scoresheet';
import { By, Caller } from '../access/guard';
import type { Table } from '../events/table.entity';
import type { Actor } from '../history/actor';
import { Refusal } from '../refusal';
import { PREVIEW } from '../results/results.controller';
import { ResultsService } from '../results/results.service';
import { Route } from '../route';
import { sentSheetSchema } from './growing-bodies';
import { ReviewService } from './review.service';
import { settleReview, settleStray } from './rulings';
import { SheetsService } from './sheets.service';

@Controller('api')
export class SheetsController {
  constructor(
    private readonly sheets: SheetsService,
    private readonly review: ReviewService,
    private readonly results: ResultsService,
  ) {}

  @Route('PUT', 'table/sheets/:sheetId', {
    allow: 'monitor',
    summary: 'Send a whole sheet',
    answer: receiptSchema,
  })
  take(
    @Caller() table: Table,
    @Param('sheetId') sheetId: string,
    @Body({ schema: sentSheetSchema }) sheet: Sheet,
  ): Promise<Receipt> {
    if (sheet.id !== sheetId) throw new Refusal('bad-input', "The sheet's id is not the one in the address.");
    return this.sheets.take(table, sheet);
  }

  @Route('GET', 'events/:eventId/matches/:matchId/sheets', {
    allow: 'organizer',
    summary: 'Every sheet of a match',
    answer: matchSheetsSchema,
  })
  sheetsOf(@Param('eventId') eventId: string, @Param('matchId') matchId: string): Promise<MatchSheets> {
    return this.review.sheetsOf(eventId, matchId);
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
    return this.results.save(by, settleReview(matchId, body), body);
  }

  @Route('POST', 'events/:eventId/matches/:matchId/review/preview', PREVIEW)
  previewSettlement(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: settlementSchema }) body: Settlement,
  ): Promise<Effects> {
    return this.results.preview(by, settleReview(matchId, body), body);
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
    return this.results.save(by, settleStray(sheetId, body.matchId), body);
  }

  @Route('POST', 'events/:eventId/sheets/:sheetId/review/preview', PREVIEW)
  previewStray(
    @By() by: Actor,
    @Param('sheetId') sheetId: string,
    @Body({ schema: straySettlementSchema }) body: StraySettlement,
  ): Promise<Effects> {
    return this.results.preview(by, settleStray(sheetId, body.matchId), body);
  }
}
