/** All in milliseconds. `spent` leaves out the stretch since `runningSince`. */
export interface Clock {
  duration: number;
  spent: number;
  runningSince: number | null;
}

export type ClockPhase = 'ready' | 'running' | 'paused' | 'over';

export function newClock(duration: number): Clock {
  return { duration, spent: 0, runningSince: null };
}

/** Starts or resumes. A second press changes nothing. */
export function startClock(clock: Clock, now: number): Clock {
  return clock.runningSince === null ? { ...clock, runningSince: now } : clock;
}

/** `at` may lie in the past, which gives time back as far as the latest start. */
export function pauseClock(clock: Clock, at: number): Clock {
  return clock.runningSince === null ? clock : { ...clock, spent: timeSpent(clock, at), runningSince: null };
}

/** A negative `ms` takes time away. */
export function addTime(clock: Clock, ms: number): Clock {
  return { ...clock, duration: Math.max(0, clock.duration + ms) };
}

/** Negative after 0:00. */
export function timeLeft(clock: Clock, now: number): number {
  return clock.duration - timeSpent(clock, now);
}

export function clockPhase(clock: Clock, now: number): ClockPhase {
  if (clock.runningSince === null && clock.spent === 0) return 'ready';
  if (timeLeft(clock, now) <= 0) return 'over';
  return clock.runningSince === null ? 'paused' : 'running';
}

function timeSpent({ spent, runningSince }: Clock, now: number): number {
  return runningSince === null ? spent : spent + Math.max(0, now - runningSince);
}
