// A database that its host restores from an older dump reuses version numbers for different writes.
// So each write also gets a random stamp, and an event keeps the latest of them.
import { randomBytes } from 'node:crypto';

const STAMP_LENGTH = 8;
export const STAMPS_LENGTH = 128 * STAMP_LENGTH;

/** A point in an event's writes. */
export interface WritePosition {
  version: number;
  /** Newest first, so the first is that of `version`. */
  stamps?: string | null;
}

export function newStamp(): string {
  return randomBytes(6).toString('base64url');
}

function stampAt({ version, stamps }: WritePosition, at: number): string | undefined {
  const start = (version - at) * STAMP_LENGTH;
  return (start >= 0 && stamps?.slice(start, start + STAMP_LENGTH)) || undefined;
}

/** Whether `later` is known to be `earlier`, or to descend from it. */
export function comesFrom(later: WritePosition, earlier: WritePosition): boolean {
  const stamp = stampAt(earlier, earlier.version);
  return stamp !== undefined && stamp === stampAt(later, earlier.version);
}

/** Whether a write that `earlier` had is known to be missing from `later`. Positions too far apart to share a stamp prove nothing. */
export function hasLost(later: WritePosition, earlier: WritePosition): boolean {
  if (later.version < earlier.version) return true;
  return stampAt(later, earlier.version) !== undefined && !comesFrom(later, earlier);
}
