/** All in milliseconds. `spent` leaves out the stretch since `runningSince`. */
export interface Clock {
  duration: number;
  spent: number;
  runningSince: number | null;
  /** Stopped by a pause of all the clocks, and so resumed with them. */
  held?: true;
  /** What it counted while the server was off or asleep, until the organizer gives that back or lets it pass. */
  missed?: number;
  /** The stretch that it ran before it was stopped, over which a pause can still be dated back. */
  lastRun?: { from: number; to: number };
}

export type ClockPhase = 'ready' | 'running' | 'paused' | 'over';

export function newClock(duration: number): Clock {
  return { duration, spent: 0, runningSince: null };
}

/** Starts or resumes. A second press changes nothing, unless the clock is stuck on a start that lies in the future. */
export function startClock(clock: Clock, now: number): Clock {
  if (clock.runningSince !== null && clock.runningSince <= now) return clock;
  return { ...without(clock, 'held', 'lastRun'), runningSince: now };
}

/** As `startClock`, but a clock that has never run goes on waiting. */
export function resumeClock(clock: Clock, now: number): Clock {
  return clockPhase(clock, now) === 'ready' ? clock : startClock(clock, now);
}

/** `at` may lie in the past, which gives time back as far as the latest start. */
export function pauseClock(clock: Clock, at: number): Clock {
  const from = clock.runningSince;
  if (from === null) return clock;
  const lastRun = { from, to: Math.max(from, at) };
  return { ...clock, spent: timeSpent(clock, at), runningSince: null, lastRun };
}

/** A clock that was already stopped at that moment is left alone, so that resuming all does not start it. */
export function holdClock(clock: Clock, now: number, ago = 0): Clock {
  if (clock.runningSince === null) {
    const { lastRun } = clock;
    if (!lastRun || lastRun.to <= now - ago) return clock;
    const running = {
      ...clock,
      spent: clock.spent - (lastRun.to - lastRun.from),
      runningSince: lastRun.from,
    };
    return holdClock(running, lastRun.to, lastRun.to - (now - ago));
  }
  const paused = pauseClock(without(clock, 'missed'), now - ago);
  // A laptop that slept through the alarm must not have the same minutes given back twice.
  const missed = (clock.missed ?? 0) - (timeSpent(clock, now) - paused.spent);
  return { ...paused, held: true, ...(missed > 0 && { missed }) };
}

export function releaseClock(clock: Clock, now: number): Clock {
  return clock.held ? startClock(clock, now) : clock;
}

/** Notes a time when the server was off or asleep. It still counts as passed, since the tables may have played on. */
export function missTime(clock: Clock, from: number, to: number): Clock {
  if (clock.runningSince === null || timeLeft(clock, from) <= 0) return clock;
  const missed = timeSpent(clock, to) - timeSpent(clock, from);
  return missed > 0 ? { ...clock, missed: (clock.missed ?? 0) + missed } : clock;
}

export function letMissedTimePass(clock: Clock): Clock {
  return clock.missed === undefined ? clock : without(clock, 'missed');
}

/** A running clock starts afresh from now, so that no pause can be dated back over the same stretch. */
export function giveMissedTimeBack(clock: Clock, now: number): Clock {
  if (clock.missed === undefined) return clock;
  const spent = Math.max(0, timeSpent(clock, now) - clock.missed);
  return {
    ...without(clock, 'missed', 'lastRun'),
    spent,
    runningSince: clock.runningSince === null ? null : now,
  };
}

/** Keeps the time left as it is when the computer's clock is changed by `ms`. */
export function shiftClock(clock: Clock, ms: number): Clock {
  const { runningSince, lastRun } = clock;
  if (runningSince !== null) return { ...clock, runningSince: runningSince + ms };
  return lastRun ? { ...clock, lastRun: { from: lastRun.from + ms, to: lastRun.to + ms } } : clock;
}

/** A negative `ms` takes time away. */
export function addTime(clock: Clock, ms: number): Clock {
  return { ...clock, duration: Math.max(0, clock.duration + ms) };
}

/** Negative after 0:00. */
export function timeLeft(clock: Clock, now: number): number {
  return clock.duration - timeSpent(clock, now);
}

/** The whole seconds since 0:00. Screens stop at 0:00, but the clock runs on. */
export function secondsOver(clock: Clock, now: number): number {
  return Math.max(0, Math.floor(-timeLeft(clock, now) / 1000));
}

export function clockPhase(clock: Clock, now: number): ClockPhase {
  if (clock.runningSince === null && clock.spent === 0 && !clock.held) return 'ready';
  if (timeLeft(clock, now) <= 0) return 'over';
  return clock.runningSince === null ? 'paused' : 'running';
}

export function timeSpent({ spent, runningSince }: Clock, now: number): number {
  return runningSince === null ? spent : spent + Math.max(0, now - runningSince);
}

function without(clock: Clock, ...marks: ('held' | 'missed' | 'lastRun')[]): Clock {
  const copy = { ...clock };
  for (const mark of marks) delete copy[mark];
  return copy;
}
