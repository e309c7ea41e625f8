// Works out what storing a sheet would change, or refuses it. Nothing here changes the batch.
import type { MatchFormat } from '@plunge/rules';
import { aboutRatings, tally, type Sheet } from '@plunge/scoresheet';
import { sameValue } from '../../model/journal';
import type { Match } from '../../model/row-types';
import type { StoredSheet } from '../../model/stored-sheet';
import { mayMend, mayReopen } from '../../queries/results/may-mend';
import {
  checkRoomForLarge,
  checkRoomForStray,
  checkRoomInMatch,
  ORDINARY_SIZE,
} from '../../queries/results/sheet-limits';
import { withSubmission } from '../../queries/results/verdict';
import { rejudged, REJUDGED } from '../results/reconcile';
import { mendOf } from './mends';
import { withSheet, type LoadedSheet, type SheetBatch, type SheetChange } from './sheet-batch';

/** For a sheet that the server does not have yet. */
export async function addedSheet(
  batch: SheetBatch,
  sheet: Sheet,
  origin: Pick<StoredSheet, 'tableId' | 'matchId' | 'secretHash'>,
): Promise<SheetChange> {
  const loaded = batch.match(origin.matchId);
  if (loaded) checkRoomInMatch(loaded.sheets.length);
  else checkRoomForStray((await sheetsAt(batch, origin.tableId)).filter(({ matchId }) => !matchId).length);
  const { eventId, version } = batch.transaction;
  const row = { id: sheet.id, eventId, version, arrival: version, reviewedLength: 0, ...origin };
  return changeOf(batch, { row: { ...row, ...columnsOf(sheet) }, sheet }, { hasLaterPlay: false });
}

/** For a stored sheet whose entries are now these. */
export function extendedSheet(
  batch: SheetBatch,
  before: LoadedSheet,
  grown: Pick<Sheet, 'entries' | 'scan'>,
): Promise<SheetChange> {
  const sheet = { ...before.sheet, ...grown };
  const hasLaterPlay = !sheet.entries.slice(before.sheet.entries.length).every(aboutRatings);
  return changeOf(batch, { row: { ...before.row, ...columnsOf(sheet) }, sheet }, { hasLaterPlay });
}

function columnsOf(sheet: Sheet): Pick<StoredSheet, 'length' | 'content'> {
  return { length: sheet.entries.length, content: JSON.stringify(sheet) };
}

async function changeOf(
  batch: SheetBatch,
  stored: LoadedSheet,
  { hasLaterPlay }: { hasLaterPlay: boolean },
): Promise<SheetChange> {
  const { id, tableId, matchId, content } = stored.row;
  if (content.length > ORDINARY_SIZE) {
    const others = (await sheetsAt(batch, tableId)).filter((row) => row.id !== id);
    checkRoomForLarge([content.length, ...others.map((row) => row.content.length)]);
  }
  const loaded = batch.match(matchId);
  if (!loaded) return { stored, revisions: [] };

  const { format } = loaded.round;
  const before = loaded.sheets.map(({ sheet }) => sheet);
  const sheets = withSheet(loaded.sheets, stored).map(({ sheet }) => sheet);
  const match = withSubmission(loaded.match, format, before);
  const isMend = hasLaterPlay && match.result !== null && (await mayChange(batch, match, format, stored));
  const { change, revisions } = rejudged(batch.transaction, match, format, sheets, { isMend });
  // Most taps are moves within a game, which change nothing in the match's row.
  const isChanged = REJUDGED.some((column) => !sameValue(change[column], loaded.match[column]));
  return {
    stored,
    match: isChanged ? { ...match, ...change } : undefined,
    revisions,
    mend: revisions.length > 0 ? mendOf(match, change.result, { format, sheets, tableId }) : undefined,
  };
}

/** Whether this sheet may replace the match's result, or take it back. */
async function mayChange(
  batch: SheetBatch,
  match: Match,
  format: MatchFormat,
  { row, sheet }: LoadedSheet,
): Promise<boolean> {
  const facts = await batch.facts();
  if (!mayMend(facts, match, row)) return false;
  return tally({ entries: sheet.entries, format, toss: match.toss }).submitted || mayReopen(facts, match);
}

async function sheetsAt(batch: SheetBatch, tableId: string): Promise<readonly StoredSheet[]> {
  return (await batch.facts()).sheets.where('tableId', tableId);
}
