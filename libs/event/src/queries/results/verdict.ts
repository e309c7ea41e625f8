import type { Doubt, MatchResult } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { SIDES, type MatchFormat, type Points } from '@plunge/rules';
import {
  judge,
  pooledRatings,
  submissionOf,
  tally,
  type JudgeInput,
  type Judgement,
  type Sheet,
} from '@plunge/scoresheet';
import type { Match } from '../../model/row-types';
import { ratingSources, withScansFolded } from './scanned-sheets';

export type Verdict = Pick<
  Match,
  'countedSheetId' | 'progress' | 'ratings' | 'doubts' | 'result' | 'submission'
>;

/** Earlier releases stored a result without its `submission`. This fills that in from the counted sheet. */
export function withSubmission(match: Match, format: MatchFormat, sheets: readonly Sheet[]): Match {
  if (match.submission || match.result?.source !== 'phone') return match;
  const counted = sheets.find(({ id }) => id === match.countedSheetId);
  if (!counted || !tally({ ...counted, format, toss: match.toss }).submitted) return match;
  return { ...match, submission: submissionOf(counted) };
}

/** What a match is judged on. */
export function evidenceOf(
  { toss, result, settled, submission }: Match,
  format: MatchFormat,
  sheets: readonly Sheet[],
  isMend = false,
): JudgeInput {
  return withScansFolded({
    sheets,
    format,
    toss,
    settled: settled ?? undefined,
    submission: submission ?? undefined,
    laterPlay: result?.source !== 'phone' ? 'open' : isMend ? 'mend' : 'held',
  });
}

/** What follows from a match's sheets and the desk's ruling on them. A submitted result stands, unless this is a mend of it. */
export function verdictOn(
  match: Match,
  format: MatchFormat,
  sheets: readonly Sheet[],
  { heardAt, isMend }: { heardAt: number; isMend: boolean },
): Verdict {
  const { result, submission } = match;
  const evidence = evidenceOf(match, format, sheets, isMend);
  const judgement = judge(evidence);
  // A scanned result stays the submitted one when its phone's sheet stands in for it, so that no phone can mend it.
  const submitted = judgement.submission === evidence.submission ? submission : judgement.submission;
  const score = judgement.tally;
  return {
    countedSheetId: judgement.counted?.id ?? null,
    progress: score
      ? {
          points: score.points,
          games: score.games.map(({ ruleSet, outcome, points }) => ({ ruleSet, outcome, points })),
          late: score.late || judgement.counted?.scan?.late === true,
          selfScored: score.selfScored,
          heardAt,
        }
      : null,
    ratings: ratingsOf(match, format, sheets, judgement),
    doubts: [
      ...judgement.doubts.map((doubt) => ({ ...doubt, ...worded('message', doubt.message) })),
      ...disputeWithDesk(match, evidence, judgement),
    ],
    result: resultOf(match, judgement),
    // Undoing the desk's result brings back the one that it replaced, whatever the table has sent since.
    submission: (result?.source === 'desk' ? submission : undefined) ?? submitted ?? null,
  };
}

function resultOf({ result }: Match, { tally: score, doubts, submission }: Judgement): MatchResult | null {
  if (result?.source === 'desk') return result;
  if (score?.submitted)
    return {
      kind: 'played',
      points: score.points,
      ...(score.decider && { decider: score.decider }),
      source: 'phone',
    };
  // A sheet that is in doubt does not take a result away before the organizer has looked.
  return doubts.length > 0 && !(submission && score) ? result : null;
}

function samePoints(one: Points, other: Points): boolean {
  return one.a === other.a && one.b === other.b;
}

/** The desk's result stands, but the organizer hears of a phone that hands in something else afterward. */
function disputeWithDesk(
  { result }: Match,
  { format, toss, settled }: JudgeInput,
  { counted, tally: score }: Judgement,
): Doubt[] {
  if (result?.source !== 'desk' || !counted || !score?.submitted) return [];
  if (
    result.kind === 'played' &&
    samePoints(result.points, score.points) &&
    (score.decider ?? result.decider) === result.decider
  )
    return [];
  const seen = tally({ format, toss, entries: counted.entries.slice(0, settled?.lengths[counted.id] ?? 0) });
  if (seen.submitted && samePoints(seen.points, score.points) && seen.decider === score.decider) return [];
  const message = msg('doubts.notAsDesk', { score: `${score.points.a}–${score.points.b}` });
  return [{ kind: 'disagrees', sheetId: counted.id, ...worded('message', message) }];
}

/** The counted sheet's ratings, with its gaps filled from the other sheets in order of arrival. */
function ratingsOf(
  { result, ratings: earlier, toss }: Match,
  format: MatchFormat,
  sheets: readonly Sheet[],
  { counted, tally: score }: Judgement,
): Match['ratings'] {
  if (!score && result?.source !== 'desk') return null;
  const inTurn = ratingSources(sheets, counted?.id);
  const ratings = pooledRatings(inTurn.map(({ entries }) => ({ entries, format, toss })));
  if (score?.ratable || SIDES.some((side) => Object.keys(ratings[side]).length > 0)) return ratings;
  return score ? null : earlier;
}
