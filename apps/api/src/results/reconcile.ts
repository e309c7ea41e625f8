import type { Settlement } from '@plunge/scoresheet';
import type { MatchFormat } from '@plunge/rules';
import { newId } from '../database/event-row';
import { sameValue } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { Match } from '../rounds/match.entity';
import { sheetOf, type StoredSheet } from '../sheets/stored-sheet.entity';
import { rerouteDrafts } from '../stages/reroute';
import { Revision } from './revision.entity';
import { verdictOn } from './verdict';

export interface MatchFile {
  match: Match;
  format: MatchFormat;
  /** In order of arrival. */
  sheets: readonly StoredSheet[];
}

/** What an organizer has just decided about a match. */
export interface DeskWord {
  organizerId: string;
  reason?: string;
  change: Partial<Pick<Match, 'result' | 'settled'>>;
}

/** A ruling on every entry that has arrived so far. */
export function settlementOf({ sheets }: MatchFile, sheetId: string | null): Settlement {
  return { sheetId, lengths: Object.fromEntries(sheets.map(({ id, length }) => [id, length])) };
}

/** Brings a match up to date with its sheets and the desk's word. Every result is written here, as a new revision. */
export async function reconcile(
  transaction: Transaction,
  { match, format, sheets }: MatchFile,
  desk?: DeskWord,
): Promise<void> {
  const now = Date.now();
  const ruled = { ...match, ...desk?.change };
  const verdict = verdictOn(
    ruled,
    format,
    sheets.map(sheetOf),
    desk ? (match.progress?.heardAt ?? now) : now,
  );
  const revised = !sameValue(verdict.result, match.result);
  const revision = match.revision + (revised ? 1 : 0);
  // An undo puts back only the desk's word. The rest follows from the sheets as they are by then.
  transaction.journalUpdate(Match, match, { result: verdict.result, settled: ruled.settled });
  await transaction.unjournaled.update(Match, match.id, { ...verdict, settled: ruled.settled, revision });
  if (!revised) return;
  await transaction.unjournaled.insert(Revision, [
    {
      id: newId(),
      matchId: match.id,
      number: revision,
      result: verdict.result,
      sheetId: verdict.result?.source === 'phone' ? verdict.countedSheetId : null,
      organizerId: desk?.organizerId ?? null,
      reason: desk?.reason ?? null,
      at: now,
    },
  ]);
  await rerouteDrafts(transaction);
}
