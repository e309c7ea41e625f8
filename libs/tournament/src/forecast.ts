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
  /** The turns that have not begun, in order. */
  ahead: readonly TurnAhead[];
}

export interface TurnAhead {
  /** It belongs to the round that is published. */
  thisRound: boolean;
  /** Its teams have been sent to their tables. */
  called: boolean;
  breakBefore: number;
  notBefore?: number;
}

export interface Forecast {
  /** Missing between rounds. */
  roundEnds?: number;
  dayEnds: number;
  /** When the next turn will start, and when it could with no break before it. */
  nextStarts: number;
  freeAt: number;
}

/** When a clock started, as if it had never been paused. One that is stopped does not tell. */
export function startOf({ runningSince, spent }: Clock): number | undefined {
  return runningSince === null ? undefined : runningSince - spent;
}

/** The room's own pace, once it has shown one. A median, so that lunch is not taken for a slow changeover. */
function changeoverOf({ earlier, length }: ForecastInput): number {
  const starts = earlier.flatMap((clock) => startOf(clock) ?? []);
  const gaps = starts
    .slice(1)
    .map((start, index) => start - (starts[index] ?? start) - length - WRAP_UP)
    .filter((gap) => gap <= CHANGEOVER.most)
    .sort((one, other) => one - other);
  return Math.max(CHANGEOVER.least, gaps[Math.floor((gaps.length - 1) / 2)] ?? CHANGEOVER.usual);
}

/** When the tables came free, if nothing is being played. */
function lastEnd({ now, earlier }: ForecastInput): number | undefined {
  const clock = earlier.at(-1);
  return clock && clock.runningSince !== null
    ? Math.min(now, now + timeLeft(clock, now) + WRAP_UP)
    : undefined;
}

/** When the round and the day's last round will be over, if a stopped clock goes on now. */
export function forecast(input: ForecastInput): Forecast {
  const { now, length, playing, ahead } = input;
  const changeover = changeoverOf(input);
  const tablesEnd = playing.reduce((latest, clock) => {
    const wait = clockPhase(clock, now) === 'ready' ? CHANGEOVER.least : 0;
    return Math.max(latest, now + Math.max(MINUTE, wait + timeLeft(clock, now) + WRAP_UP));
  }, now);
  const idle = playing.length === 0;
  const freeAt = tablesEnd + (ahead[0]?.called ? CHANGEOVER.least : changeover);

  const starts: number[] = [];
  let dayEnds = tablesEnd;
  let roundEnds = idle ? undefined : tablesEnd;
  for (const [index, { thisRound, breakBefore, notBefore = 0 }] of ahead.entries()) {
    // Between turns, some of the break has already gone by.
    const breakFrom = index === 0 && idle ? (lastEnd(input) ?? -Infinity) : dayEnds;
    const afterBreak = breakBefore > 0 ? breakFrom + breakBefore + changeover : -Infinity;
    const start = Math.max(index === 0 ? freeAt : dayEnds + changeover, afterBreak, notBefore);
    starts.push(start);
    dayEnds = start + length + WRAP_UP;
    if (thisRound) roundEnds = dayEnds;
  }
  return { roundEnds, dayEnds, nextStarts: starts[0] ?? freeAt, freeAt };
}
