import type { PublicMatch } from '@plunge/contracts';
import { clockPhase, type Clock } from '@plunge/tournament';

/** A clock says nothing once its matches are over, or in a room that plays without starting it. */
export function clockMatters(clock: Clock, matches: readonly PublicMatch[], now: number): boolean {
  const states = matches.map(({ state }) => state);
  if (states.includes('playing')) return clockPhase(clock, now) !== 'ready';
  return states.includes('waiting') || states.includes('hidden');
}
