// A round has a clock for each wave that has been called, and one for each match that is played apart from its wave.
import { addTime, type Clock } from './clock';

export interface RoundClocks {
  /** That of the latest wave. */
  clock: Clock;
  earlierClocks: readonly { wave: number; clock: Clock }[];
}

export interface ClockedMatch {
  wave: number;
  ownClock?: Clock | null;
  extraSeconds: number;
}

/** The clock that a called match is on, without its extra time. Matches that share a clock get the same object. */
export function baseClock({ wave, ownClock }: ClockedMatch, round: RoundClocks): Clock {
  return ownClock ?? round.earlierClocks.find((earlier) => earlier.wave === wave)?.clock ?? round.clock;
}

/** The clock that a called match's own table shows. */
export function tableClock(match: ClockedMatch, round: RoundClocks): Clock {
  return addTime(baseClock(match, round), match.extraSeconds * 1000);
}

/** What stands for the round's clock: the latest wave's while any of the open matches is on it, and then the others'. */
export function leadingClocks(round: RoundClocks, open: readonly ClockedMatch[]): Clock[] {
  const clocks = new Set(open.map((match) => baseClock(match, round)));
  return clocks.size === 0 || clocks.has(round.clock) ? [round.clock] : [...clocks];
}
