import { addTime, type Clock } from '@plunge/tournament';
import type { Match } from '../rounds/match.entity';
import type { Round } from '../rounds/round.entity';

/** Whether a match has been sent to its table. */
export function isCalled(match: Pick<Match, 'wave'>, round: Round): boolean {
  return round.publishedAt !== null && match.wave <= round.wave;
}

export function waveCount(matches: readonly Pick<Match, 'wave'>[]): number {
  return matches.reduce((most, { wave }) => Math.max(most, wave), 1);
}

/** A table that is still on an earlier wave keeps that wave's time. */
export function waveClock(match: Pick<Match, 'wave'>, round: Pick<Round, 'clock' | 'earlierClocks'>): Clock {
  return round.earlierClocks.find(({ wave }) => wave === match.wave)?.clock ?? round.clock;
}

/** The clock that a match's own table shows. */
export function matchClock(
  match: Pick<Match, 'wave' | 'extraSeconds'>,
  round: Pick<Round, 'clock' | 'earlierClocks'>,
): Clock {
  return addTime(waveClock(match, round), match.extraSeconds * 1000);
}
