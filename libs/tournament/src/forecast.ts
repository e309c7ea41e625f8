import { clockPhase, timeLeft, type Clock } from './clock';

const MINUTE = 60_000;
/** From 0:00 until the results are in. */
const WRAP_UP = 2 * MINUTE;
/** From the last result until the next start: pairing, walking and sitting down. */
const CHANGEOVER = { usual: 5 * MINUTE, least: MINUTE, most: 15 * MINUTE };

/** All times are in milliseconds. A turn is one run of the clock: a round, or one wave of it. */
export interface ForecastInput {
  now: number;
  /** How long a turn's clock runs. */
  length: number;
  /** The clocks of the turns that have been started today, in order. */
  earlier: readonly Clock[];
  /** The clock of each table that has a match to finish, with its extra time. */
  playing: readonly Clock[];
  /** The waves of this round that are still to be called. */
  wavesLeft: number;
  laterRounds: readonly { waves: number; breakBefore: number; notBefore?: number }[];
}

export interface Forecast {
  /** Missing between rounds. */
  roundEnds?: number;
  dayEnds: number;
}

/** The room's own pace, once it has shown one. A median, so that lunch is not taken for a slow changeover. */
function changeoverOf({ earlier, length }: ForecastInput): number {
  const starts = earlier.flatMap(({ runningSince, spent }) =>
    runningSince === null ? [] : runningSince - spent,
  );
  const gaps = starts
    .slice(1)
    .map((start, index) => start - (starts[index] ?? start) - length - WRAP_UP)
    .filter((gap) => gap <= CHANGEOVER.most)
    .sort((one, other) => one - other);
  return Math.max(CHANGEOVER.least, gaps[Math.floor((gaps.length - 1) / 2)] ?? CHANGEOVER.usual);
}

/** When the round and the day's last round will be over, if a stopped clock goes on now. */
export function forecast(input: ForecastInput): Forecast {
  const { now, length, playing, wavesLeft, laterRounds } = input;
  const changeover = changeoverOf(input);
  const turn = changeover + length + WRAP_UP;
  const tablesEnd = playing.reduce((latest, clock) => {
    const wait = clockPhase(clock, now) === 'ready' ? CHANGEOVER.least : 0;
    return Math.max(latest, now + Math.max(MINUTE, wait + timeLeft(clock, now) + WRAP_UP));
  }, now);
  const roundEnds = tablesEnd + wavesLeft * turn;
  const dayEnds = laterRounds.reduce(
    (end, { waves, breakBefore, notBefore = 0 }) =>
      Math.max(end + breakBefore, notBefore - changeover) + waves * turn,
    roundEnds,
  );
  return { roundEnds: playing.length + wavesLeft > 0 ? roundEnds : undefined, dayEnds };
}
