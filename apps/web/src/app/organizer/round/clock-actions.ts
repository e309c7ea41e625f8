import type { ClockAction } from '@plunge/contracts';
import { clockPhase } from '@plunge/tournament';
import type { TimedTable } from '../state/day';

function roundIdsOf(tables: readonly TimedTable[]): string[] {
  return [...new Set(tables.map(({ round }) => round.id))];
}

/** What stops every one of these tables, if any is counting down. */
export function pauseAction(tables: readonly TimedTable[], now: number): ClockAction | undefined {
  const counting = tables.some(({ clock }) => clockPhase(clock, now) === 'running');
  return counting ? { action: 'pause', roundIds: roundIdsOf(tables) } : undefined;
}

/** What resumes the tables that are paused or, with none paused, starts those that have yet to start. */
export function startAction(tables: readonly TimedTable[], now: number): ClockAction | undefined {
  const paused = tables.filter(({ clock }) => clockPhase(clock, now) === 'paused');
  if (paused.some(({ clock }) => clock.held)) return { action: 'resume-all' };
  if (paused.length > 0) return { action: 'resume', roundIds: roundIdsOf(tables) };
  const ready = tables.filter(({ clock }) => clockPhase(clock, now) === 'ready');
  return ready.length > 0 ? { action: 'start', roundIds: roundIdsOf(ready) } : undefined;
}
