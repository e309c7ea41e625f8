import type { DeskMatch, DeskRound } from '@plunge/contracts';
import { addTime, type Clock } from '@plunge/tournament';

/** The clock that a match's own table shows: its wave's, with its extra time. */
export function tableClock({ wave, extraSeconds }: DeskMatch, round: DeskRound): Clock {
  const clock = round.earlierClocks.find((earlier) => earlier.wave === wave)?.clock ?? round.clock;
  return addTime(clock, extraSeconds * 1000);
}
