const WINDOW_MS = 60_000;

/** Allows each key so many turns in a minute. */
export class RateLimit {
  private readonly keys = new Map<string, { taken: number; since: number }>();

  constructor(private readonly limit: number) {}

  /** Whether there was a turn left. */
  take(key: string): boolean {
    const now = Date.now();
    // They are in order of age. A clock that was set back must not prolong a wait.
    for (const [old, { since }] of this.keys) {
      if (Math.abs(now - since) < WINDOW_MS) break;
      this.keys.delete(old);
    }
    const record = this.keys.get(key) ?? { taken: 0, since: now };
    this.keys.set(key, record);
    return ++record.taken <= this.limit;
  }
}
