import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@plunge/event';

const WINDOW_MS = 60_000;
/** Less than a phone waits for an answer. */
const LONGEST_WAIT_MS = 5_000;

export function tooManyTries(): Refusal {
  return new Refusal(
    'too-many-tries',
    'There have been too many wrong tries. Wait a minute, then try again.',
  );
}

/**
 * Past so many failures in a minute, a key's tries stand in line, a pause apart. That slows guessing as well as a
 * refusal would, and still lets a right answer through: a whole school shares one address with whoever is guessing.
 */
export class Throttle {
  private readonly keys = new Map<string, { failures: number; since: number; nextTurn: number }>();

  constructor(
    private readonly limit: number,
    private readonly pauseMs: number,
  ) {}

  /** Nothing if the key is within its limit, and otherwise the wait for its turn. A line that is too long is a refusal. */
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
    if (turn - now > LONGEST_WAIT_MS) throw tooManyTries();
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
