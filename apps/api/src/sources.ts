import { randomInt } from 'node:crypto';
import type { Sources } from '@plunge/event';
import { newId } from './new-id';

/** The computer's own time and randomness. */
export function realSources(): Sources {
  return { now: Date.now(), newId, randomInt };
}
