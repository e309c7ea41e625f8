import type { Doubt, MatchResult } from '@plunge/contracts';
import type { MatchFormat, Points } from '@plunge/rules';
import { judge, tally, type Judgement, type Sheet } from '@plunge/scoresheet';
import type { Match } from '../rounds/match.entity';

export type Verdict = Pick<Match, 'countedSheetId' | 'progress' | 'ratings' | 'doubts' | 'result'>;

/** What a match's sheets, and the desk's word on them, come to. */
export function verdictOn(
  match: Match,
  format: MatchFormat,
  sheets: readonly Sheet[],
  heardAt: number,
): Verdict {
  const judgement = judge({ sheets, format, toss: match.toss, settled: match.settled ?? undefined });
  const score = judgement.tally;
  return {
    countedSheetId: judgement.counted?.id ?? null,
    progress: score
      ? {
          points: score.points,
          games: score.games.map(({ ruleSet, outcome, points }) => ({ ruleSet, outcome, points })),
          late: score.late,
          selfScored: score.selfScored,
          heardAt,
        }
      : null,
    ratings: ratingsOf(match, judgement),
    doubts: [...judgement.doubts, ...disputeWithDesk(match, format, judgement)],
    result: resultOf(match, judgement),
  };
}

function resultOf({ result }: Match, { tally: score, doubts }: Judgement): MatchResult | null {
  if (result?.source === 'desk') return result;
  if (score?.submitted)
    return {
      kind: 'played',
      points: score.points,
      ...(score.decider && { decider: score.decider }),
      source: 'phone',
    };
  // A sheet that is in doubt does not take a result away before the organizer has looked.
  return doubts.length > 0 ? result : null;
}

function samePoints(one: Points, other: Points): boolean {
  return one.a === other.a && one.b === other.b;
}

/** The desk's result stands, but the organizer hears of a phone that hands in something else afterwards. */
function disputeWithDesk(
  { result, settled, toss }: Match,
  format: MatchFormat,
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
  const message = `The table handed in ${score.points.a}–${score.points.b}, which is not what the desk entered.`;
  return [{ kind: 'disagrees', sheetId: counted.id, message }];
}

function ratingsOf(match: Match, { tally: score }: Judgement): Match['ratings'] {
  if (score) return score.selfScored ? null : score.ratings;
  return match.result?.source === 'desk' ? match.ratings : null;
}
