import type { MatchFormat } from '@plunge/rules';
import { timeLeft, type Clock } from '@plunge/tournament/clock';

/** Whole seconds on the round clock, negative from 0:00 on. A race has no clock. */
export function secondsLeft(
  { ending }: MatchFormat,
  clock: Clock | undefined,
  now: number,
): number | undefined {
  if (!clock || ending.kind !== 'timed') return undefined;
  const left = timeLeft(clock, now) / 1000;
  return left > 0 ? Math.ceil(left) : Math.min(-1, Math.floor(left));
}
