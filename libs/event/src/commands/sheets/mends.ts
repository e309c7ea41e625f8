// A mend is a change that a table makes to a result that it has submitted. Each gets a line in the history.
import { msg, type Message } from '@plunge/i18n';
import { english, worded } from '@plunge/i18n/catalogs';
import type { MatchFormat } from '@plunge/rules';
import { tally, type Sheet, type Tally } from '@plunge/scoresheet';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import { sameValue } from '../../model/journal';
import type { Match } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { describeMatch, describeScore } from '../../queries/results/match-words';

type Score = Pick<Tally, 'points'> & Partial<Pick<Tally, 'decider'>>;

export interface Mend {
  /** Taking a result back and submitting it again have the same id, so they share one line in the history. */
  id: string;
  match: Match;
  tableId: string;
  was: Score;
  /** Missing while the result is taken back. */
  now: Score | undefined;
}

/** The mend that this new result amounts to. Undefined if no result had been submitted before. */
export function mendOf(
  match: Match,
  result: Match['result'],
  { format, sheets, tableId }: { format: MatchFormat; sheets: readonly Sheet[]; tableId: string },
): Mend | undefined {
  const { submission, toss } = match;
  const entries = sheets.find(({ id }) => id === submission?.sheetId)?.entries.slice(0, submission?.length);
  if (!entries) return undefined;
  return {
    id: digest(JSON.stringify([match.id, submission])),
    match,
    tableId,
    was: tally({ entries, format, toss }),
    now: result?.kind === 'played' ? result : undefined,
  };
}

function summaryOf(facts: Facts, mend: Mend): Message {
  const match = describeMatch(facts, mend.match);
  const was = describeScore(facts, mend.match, mend.was);
  if (!mend.now) return msg('history.tookBack', { match, was });
  const now = describeScore(facts, mend.match, mend.now);
  return sameValue(was, now)
    ? msg('history.submittedAgain', { match, now })
    : msg('history.mended', { match, was, now });
}

/** An action's number is the event's version, so each mend needs a transaction with a version of its own. */
export async function recordMend(transaction: Transaction, facts: Facts, mend: Mend): Promise<void> {
  const { id, tableId } = mend;
  const line = {
    number: transaction.version,
    organizerId: tableId,
    organizerName: english('common.table', { number: facts.tables.get(tableId)?.number ?? 0 }),
    at: transaction.now,
    ...worded('summary', summaryOf(facts, mend)),
  };
  if (await transaction.find('actions', id)) await transaction.update('actions', id, line);
  else await transaction.insert('actions', [{ id, ...line, desk: null, changes: null, undone: false }]);
  await transaction.updateEvent({ lastAction: transaction.version });
}
