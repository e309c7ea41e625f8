import type { Scan, ScanReceipt } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { SIDES } from '@plunge/rules';
import { CONDUCTS, firstSheet, MAX_ENTRIES, tally, type Sheet, type Tally } from '@plunge/scoresheet';
import { playEntries, ratingEntries, type CodedResult } from '@plunge/scoresheet/codes';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import { sameValue } from '../../model/journal';
import { found, Refusal } from '../../model/refusal';
import type { Match, Round } from '../../model/row-types';
import { sheetOf } from '../../model/stored-sheet';
import type { Transaction } from '../../model/transaction';
import { namedTeam } from '../../queries/play/named-team';
import { resultIn, scannedMatch } from '../../queries/results/scanned-match';
import { originOf } from '../../queries/results/scanned-sheets';
import { takeSheets, type SentSheet } from './take-sheets';

/** Takes a result's code as a sheet from the match's table. */
export async function takeScan(transaction: Transaction, { code }: Scan): Promise<ScanReceipt> {
  const result = resultIn(code);
  const facts = await transaction.facts();
  const { match, round } = scannedMatch(facts, result);
  const sent = sheetFor(facts, { match, round, result, at: transaction.now });
  const { sheet, tableId } = sent;
  if (sheet.entries.length > MAX_ENTRIES) throw new Refusal('bad-input', msg('public-refusals.sheetTooLong'));
  const answer = (await takeSheets(transaction, [sent])).get(sent);
  if (answer?.status === 'rejected') throw answer.reason;

  const after = found((await transaction.facts()).matches.get(match.id), 'match');
  const score = tally(sheet);
  const isRated = SIDES.every((side) => CONDUCTS.every((conduct) => after.ratings?.[side][conduct]));
  return {
    status: statusOf(match, after, score),
    matchId: match.id,
    round: round.number,
    table: facts.tables.get(match.tableId ?? tableId)?.number ?? 0,
    teams: { a: namedTeam(facts, match.a).name, b: namedTeam(facts, match.b).name },
    points: score.points,
    decider: score.decider,
    lacksRatings: score.ratable && !isRated,
  };
}

/** Its id leaves out the ratings and whatever a typed code lacks, so one submitted result is always one sheet. */
function sheetFor(
  facts: Facts,
  { match, round, result, at }: { match: Match; round: Round; result: CodedResult; at: number },
): SentSheet {
  const { source } = result;
  const games = result.games.map(({ outcome, deciding }) => [outcome, deciding]);
  const id = digest(JSON.stringify([match.id, source.tag, source.submits, games]));
  const naming = { prefix: id.slice(0, 12), at };
  const rated = (sheet: Sheet): Sheet => ({
    ...sheet,
    scan: source,
    entries: [...sheet.entries, ...ratingEntries(result, sheet.entries, naming)],
  });

  const stored = facts.sheets.get(id);
  if (stored) {
    const sheet = sheetOf(stored);
    const isOlder = source.ratingTaps < (sheet.scan?.ratingTaps ?? 0);
    return { tableId: stored.tableId, sheet: isOlder ? sheet : rated(sheet) };
  }

  const tableId = match.tableId ?? match.formerSeats.at(-1)?.tableId;
  if (!tableId) throw new Refusal('conflict', msg('scans.refused.noTable'));
  const others = facts.sheets.where('matchId', match.id).map(sheetOf);
  const earlier = others.find(
    (sheet) => !sheet.scan && originOf(sheet).tag === source.tag && originOf(sheet).submits < source.submits,
  );
  const teams = { a: namedTeam(facts, match.a), b: namedTeam(facts, match.b) };
  const blank = firstSheet({ ...match, round: round.number, teams, format: round.format }, id);
  const sheet = rated({
    ...blank,
    // A finished match takes the place of an unfinished one, as a takeover does.
    generation: Math.min(Math.max(0, ...others.map(({ generation }) => generation)) + 1, 1_000_000),
    entries: [
      ...playEntries(result, { ...blank, entries: earlier?.entries ?? [] }, naming),
      ...ratingsBefore(result, others).flatMap((before) => ratingEntries(before, [], naming)),
    ],
  });
  return { tableId, sheet };
}

/** A typed code has no compliments, so it starts from the ratings that were last scanned from its phone, if any were. */
function ratingsBefore(result: CodedResult, sheets: readonly Sheet[]): CodedResult[] {
  if (result.form === 'qr') return [];
  const { tag, ratingTaps } = result.source;
  return sheets
    .flatMap((sheet): CodedResult[] =>
      sheet.scan?.tag === tag && sheet.scan.ratingTaps <= ratingTaps
        ? [{ ...result, form: 'qr', source: sheet.scan, ratings: tally(sheet).ratings }]
        : [],
    )
    .sort((one, other) => other.source.ratingTaps - one.source.ratingTaps)
    .slice(0, 1);
}

function statusOf(before: Match, { result, doubts, ratings }: Match, score: Tally): ScanReceipt['status'] {
  if (doubts.length > 0) return 'review';
  if (result?.kind !== 'played' || !sameValue(result.points, score.points)) return 'overruled';
  if (!sameValue(before.result, result)) return 'counted';
  return sameValue(before.ratings, ratings) ? 'repeat' : 'rated';
}
