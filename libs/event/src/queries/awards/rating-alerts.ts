import type { LowRating, RatingAlerts } from '@plunge/contracts';
import { CONDUCTS } from '@plunge/scoresheet';
import { ENOUGH_RATINGS, isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Stage } from '../../model/row-types';
import { stateOf } from '../play/progress';
import { scorerOf } from '../play/scorer';
import { publishedRounds } from '../play/stage-order';
import { isUnfinished, plannedRounds } from '../play/stage-record';
import { ratingsOf, roundNumberOf } from './ratings';

const VERY_LOW = 1;

export function ratingAlerts(facts: Facts): RatingAlerts {
  return { low: lowRatings(facts), tooFew: tooFewRatings(facts) };
}

function lowRatings(facts: Facts): LowRating[] {
  const low: LowRating[] = [];
  for (const match of facts.matches.all) {
    for (const { teamId, rating } of ratingsOf(match)) {
      for (const conduct of CONDUCTS) {
        if (rating[conduct] !== VERY_LOW) continue;
        if (match.lowRatingsSeen?.some((seen) => seen.teamId === teamId && seen.conduct === conduct))
          continue;
        low.push({
          matchId: match.id,
          teamId,
          conduct,
          round: roundNumberOf(facts, match),
          ...scorerOf(facts, match),
        });
      }
    }
  }
  return low.sort((one, other) => other.round - one.round);
}

/** A bracket's last round is not most teams' last, so it is a Swiss or a round robin that counts. */
function isAtLastRound(facts: Facts, stage: Stage): boolean {
  const rounds = publishedRounds(facts, stage);
  if (isBracket(stage) || stateOf(facts, stage) !== 'running') return false;
  const left = plannedRounds(facts, stage) - rounds.length;
  const playing = rounds.slice(-1).some(({ id }) => facts.matches.where('roundId', id).some(isUnfinished));
  return left === 0 || (left === 1 && !playing);
}

function tooFewRatings(facts: Facts): string[] {
  const ending = facts.stages.all.filter((stage) => isAtLastRound(facts, stage));
  if (ending.length === 0) return [];
  const counts = new Map<string, number>();
  for (const { teamId, rating } of facts.matches.all.flatMap(ratingsOf))
    if (CONDUCTS.every((conduct) => rating[conduct])) counts.set(teamId, (counts.get(teamId) ?? 0) + 1);

  const teams = ending.flatMap((stage) => {
    // In a short event a team cannot have had more ratings than rounds.
    const enough = Math.min(ENOUGH_RATINGS, plannedRounds(facts, stage) - 1);
    const drawn = stage.draw && new Set(stage.draw.seeds);
    return facts.teams
      .where('divisionId', stage.divisionId)
      .filter(({ id, status }) => status !== 'withdrawn' && (counts.get(id) ?? 0) < enough)
      .filter(({ id }) => drawn?.has(id) ?? true);
  });
  return [...new Set(teams.map(({ id }) => id))];
}
