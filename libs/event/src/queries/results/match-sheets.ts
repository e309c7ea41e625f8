import type { MatchSheets } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { sheetOf } from '../../model/stored-sheet';
import { matchFile } from './match-file';
import { evidenceOf } from './verdict';

/** A match's sheets for the organizer's review. They are shown under the match's own format and toss, as they are judged. */
export function matchSheets(facts: Facts, matchId: string): MatchSheets {
  const { match, format, sheets } = matchFile(facts, matchId);
  const judged = evidenceOf(match, format, sheets.map(sheetOf)).sheets;
  return {
    sheets: judged.map((sheet) => ({ ...sheet, format, toss: match.toss })),
    countedId: match.countedSheetId,
  };
}
