import type { MatchFormat } from '@plunge/rules';
import { newClock, type Clock } from '@plunge/tournament';

/** A race to a number of points has a clock that never runs. */
export function clockFor({ ending }: MatchFormat): Clock {
  return newClock(ending.kind === 'timed' ? ending.minutes * 60_000 : 0);
}
