import type { Facts } from '../../model/facts';
import type { Match, Round } from '../../model/row-types';

/** Whether a match has been sent to its table. */
export function isCalled(match: Pick<Match, 'wave'>, round: Round): boolean {
  return round.publishedAt !== null && match.wave <= round.wave;
}

export function waveCount(matches: readonly Pick<Match, 'wave'>[]): number {
  return matches.reduce((most, { wave }) => Math.max(most, wave), 1);
}

/** When a round's latest wave was called. Where that was not recorded, its publishing stands in. */
export function latestCall({ calledAt, publishedAt }: Pick<Round, 'calledAt' | 'publishedAt'>): number {
  return calledAt ?? publishedAt ?? 0;
}

function calledAt(match: Match, round: Round): number {
  const wave = round.earlierClocks.find((earlier) => earlier.wave === match.wave) ?? round;
  return match.calledAt ?? wave.calledAt ?? round.publishedAt ?? 0;
}

/** Sorts matches in the order in which they were sent to their tables. */
export function byCall(one: { match: Match; round: Round }, other: { match: Match; round: Round }): number {
  return (
    calledAt(one.match, one.round) - calledAt(other.match, other.round) ||
    one.round.number - other.round.number ||
    one.match.wave - other.match.wave
  );
}

/** The time for a new call. It comes after every earlier one, even if the computer's clock has been set back. */
export function nextCallTime({ rounds, matches }: Facts, now: number): number {
  return [...rounds.all.map(latestCall), ...matches.all.map((match) => match.calledAt ?? 0)].reduce(
    (latest, at) => Math.max(latest, at + 1),
    now,
  );
}
