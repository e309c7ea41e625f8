import { teamToCheck, type Race } from './mechanics/race';

export interface RaceTimer {
  /** Whole seconds since the first call, up to the second call if there was one. A part counts as a whole. */
  seconds: number;
  inTime: boolean;
}

/** The second team's time so far. It is worked out from when each move was made, so a reload cannot reset it. */
export function raceTimer(game: Race, moveTimes: readonly number[], now: number): RaceTimer | undefined {
  const [first, second = now] = moveTimes.filter((_, index) => game.moves[index]?.type === 'call');
  if (first === undefined) return undefined;
  const seconds = Math.max(0, Math.ceil((second - first) / 1000));
  return { seconds, inTime: seconds <= game.ruleSet.seconds };
}

/** Whether a team may still be sorting its cards. */
export function isRacing(game: Race, moveTimes: readonly number[], now: number): boolean {
  if (!teamToCheck(game)) return true;
  return game.caller !== 'both' && !game.secondCalled && raceTimer(game, moveTimes, now)?.inTime === true;
}
