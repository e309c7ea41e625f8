// A simulated table keeps no state. It continues from the sheet that the server holds.
import { found, namedTeam, sheetOf, type Facts, type Match } from '@plunge/event';
import { firstSheet, takeOver, type Sheet } from '@plunge/scoresheet';
import type { SheetsService } from '../storage/database/sheets.service';
import { SimulatedMonitor } from './simulated-monitor';

const SIMULATED = 'simulated-';

export function isSimulated(sheet: { id: string }): boolean {
  return sheet.id.startsWith(SIMULATED);
}

/** It takes over as a second phone would, if the sheet is a person's or the match has moved. */
function sheetFor(facts: Facts, { id: matchId, roundId, tableId, countedSheetId, a, b, toss }: Match): Sheet {
  const stored = facts.sheets.where('matchId', matchId);
  const counted = facts.sheets.get(countedSheetId) ?? stored.at(-1);
  if (counted && isSimulated(counted) && counted.tableId === tableId) return sheetOf(counted);
  const id = `${SIMULATED}${stored.length}-${matchId}`;
  if (counted) return takeOver(sheetOf(counted), id);
  const { number: round, format } = found(facts.rounds.get(roundId), 'round');
  const teams = { a: namedTeam(facts, a), b: namedTeam(facts, b) };
  return firstSheet({ id: matchId, round, teams, toss, format }, id);
}

/** Makes up to so many taps in a match, and sends the sheet. */
export async function tapAt(
  sheets: SheetsService,
  facts: Facts,
  match: Match,
  { taps, byOutcome }: { taps: number; byOutcome?: number },
): Promise<void> {
  const monitor = new SimulatedMonitor(sheetFor(facts, match), byOutcome);
  let made = 0;
  while (made < taps && monitor.tap()) made++;
  if (made > 0) await sheets.take(found(facts.tables.get(match.tableId), 'table'), monitor.sheet);
}
