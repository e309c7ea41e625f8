// A mend is a change that a table makes to a result that it has submitted. Each gets a line in the history.
import type { MatchFormat } from '@plunge/rules';
import { tally, type Sheet, type Tally } from '@plunge/scoresheet';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { describeMatch } from '../../queries/results/match-words';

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

function summaryOf(facts: Facts, { match, was, now }: Mend): string {
  const words = ({ points, decider }: Score): string =>
    `${points.a}–${points.b}${decider ? ` (deciding game to ${facts.teams.get(match[decider])?.name})` : ''}`;
  const result = `the result of ${describeMatch(facts, match)}`;
  if (!now) return `Took back ${result}, which was ${words(was)}.`;
  return words(now) === words(was)
    ? `Took back ${result}, and submitted it again as ${words(now)}.`
    : `Changed ${result} from ${words(was)} to ${words(now)}.`;
}

/** An action's number is the event's version, so each mend needs a transaction with a version of its own. */
export async function recordMend(transaction: Transaction, facts: Facts, mend: Mend): Promise<void> {
  const { id, tableId } = mend;
  const line = {
    number: transaction.version,
    organizerId: tableId,
    organizerName: `Table ${facts.tables.get(tableId)?.number}`,
    at: transaction.now,
    summary: summaryOf(facts, mend),
  };
  if (await transaction.find('actions', id)) await transaction.update('actions', id, line);
  else await transaction.insert('actions', [{ id, ...line, desk: null, changes: null, undone: false }]);
  await transaction.updateEvent({ lastAction: transaction.version });
}
