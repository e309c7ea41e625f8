import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';

const WINDOW_MS = 60_000;
/** Less than a phone waits for an answer. */
const MAX_WAIT_MS = 5_000;

export function tooManyTries(): Refusal {
  return new Refusal('too-many-tries', msg('public-refusals.tooManyTries'));
}

/**
 * After `limit` failures in a minute, a key's tries are queued, `pauseMs` apart. That slows guessing as well as a
 * refusal would, and still lets a right answer through: a whole school shares one address with whoever is guessing.
 */
export class Throttle {
  private readonly keys = new Map<string, { failures: number; since: number; nextTurn: number }>();

  constructor(
    private readonly limit: number,
    private readonly pauseMs: number,
  ) {}

  /** Returns the delay to await, or undefined if the key is within its limit. It throws if the queue is too long. */
  turn(key: string): Promise<void> | undefined {
    const now = Date.now();
    // They are in order of age.
    for (const [old, { since }] of this.keys) {
      if (now - since < WINDOW_MS) break;
      this.keys.delete(old);
    }
    const record = this.keys.get(key);
    if (!record || record.failures < this.limit) return undefined;
    const turn = Math.max(now + this.pauseMs, record.nextTurn);
    if (turn - now > MAX_WAIT_MS) throw tooManyTries();
    record.nextTurn = turn + this.pauseMs;
    return sleep(turn - now);
  }

  count(key: string): void {
    const record = this.keys.get(key) ?? { failures: 0, since: Date.now(), nextTurn: 0 };
    record.failures++;
    this.keys.set(key, record);
  }

  /** Takes back a try that was counted before its outcome was known. */
  forgive(key: string): void {
    const record = this.keys.get(key);
    if (record && --record.failures <= 0) this.keys.delete(key);
  }
}
