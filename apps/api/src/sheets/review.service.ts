import { Injectable } from '@nestjs/common';
import type { MatchSheets } from '@plunge/contracts';
import { Database } from '../database/database';
import { matchFile } from '../results/match-file';
import { sheetOf } from './stored-sheet.entity';

/** The organizer's side of sheets that are in doubt. */
@Injectable()
export class ReviewService {
  constructor(private readonly database: Database) {}

  async sheetsOf(eventId: string, matchId: string): Promise<MatchSheets> {
    const { match, format, sheets } = matchFile(await this.database.facts(eventId), matchId);
    // Shown under the match's own format and toss, as they are judged.
    return {
      sheets: sheets.map((stored) => ({ ...sheetOf(stored), format, toss: match.toss })),
      countedId: match.countedSheetId,
    };
  }
}
