import type { Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { MatchFormat } from '@plunge/rules';
import type { SettledReview, Sheet } from '@plunge/scoresheet';
import { sameValue } from '../../model/journal';
import type { Match, NewRow, Revision } from '../../model/row-types';
import { sheetOf } from '../../model/stored-sheet';
import type { Transaction } from '../../model/transaction';
import type { MatchFile } from '../../queries/results/match-file';
import { verdictOn, withSubmission } from '../../queries/results/verdict';
import { rerouteDrafts } from '../play/reroute';

/** The desk shows a table's idle time in minutes, so `heardAt` is updated only this often. */
const HEARD_TO_MS = 10_000;

/** What an organizer has just decided about a match. */
export interface Ruling {
  /** What the organizer typed, or the console's own message. */
  reason?: string | Message;
  change: Partial<Pick<Match, 'result' | 'settled' | 'submission'>>;
}

/** A ruling on every entry that has arrived so far. */
export function settledReviewOf({ sheets }: MatchFile, sheetId: string | null): SettledReview {
  return { sheetId, lengths: Object.fromEntries(sheets.map(({ id, length }) => [id, length])) };
}

/** The columns of a match that follow from its sheets and the desk's ruling. */
export const REJUDGED = [
  'countedSheetId',
  'progress',
  'ratings',
  'doubts',
  'result',
  'settled',
  'submission',
  'revision',
] as const;

/** The match's columns for these sheets and the desk's ruling, with a new revision if the result has changed. */
export function rejudged(
  { now, newId, organizerId }: Transaction,
  match: Match,
  format: MatchFormat,
  sheets: readonly Sheet[],
  { desk, isMend = false }: { desk?: Ruling; isMend?: boolean },
): { change: Pick<Match, (typeof REJUDGED)[number]>; revisions: NewRow<Revision>[] } {
  const ruled = desk ? { ...match, ...desk.change } : match;
  const heardAt = match.progress?.heardAt ?? now;
  const verdict = verdictOn(ruled, format, sheets, {
    heardAt: desk || Math.abs(now - heardAt) < HEARD_TO_MS ? heardAt : now,
    isMend,
  });
  const revised = !sameValue(verdict.result, match.result);
  const change = Object.assign(verdict, {
    settled: ruled.settled,
    revision: match.revision + (revised ? 1 : 0),
  });
  if (!revised) return { change, revisions: [] };
  const revision = {
    id: newId(),
    matchId: match.id,
    number: change.revision,
    result: verdict.result,
    sheetId: verdict.result?.source === 'phone' ? verdict.countedSheetId : null,
    organizerId: desk ? organizerId : null,
    ...(typeof desk?.reason === 'object' ? worded('reason', desk.reason) : { reason: desk?.reason ?? null }),
    at: now,
  };
  return { change, revisions: [revision] };
}

/** Call it once the matches are saved. */
export async function recordRevisions(
  transaction: Transaction,
  revisions: readonly NewRow<Revision>[],
): Promise<void> {
  if (revisions.length === 0) return;
  await transaction.unjournaled.insert('revisions', revisions);
  await rerouteDrafts(transaction);
}

/** Brings a match up to date with its sheets and the desk's ruling. */
export async function reconcile(transaction: Transaction, file: MatchFile, desk?: Ruling): Promise<void> {
  const sheets = file.sheets.map(sheetOf);
  // Undoing an earlier release's ruling must not leave the sheet that it chose as the submitted one.
  const isJudgedAfresh = desk?.change.result !== undefined && desk.change.result?.source !== 'desk';
  const match = isJudgedAfresh ? file.match : withSubmission(file.match, file.format, sheets);
  const { change, revisions } = rejudged(transaction, match, file.format, sheets, { desk });
  // An undo puts back only the desk's ruling. The rest follows from the sheets as they are by then.
  const { result, settled, submission } = change;
  transaction.journalUpdate('matches', match, { result, settled, submission });
  await transaction.unjournaled.update('matches', match.id, change);
  await recordRevisions(transaction, revisions);
}
