import { Refusal } from '../refusal';

const WINDOW_MS = 60_000;

/** Allows each key so many failures a minute. Successes never count, since a whole school shares one address. */
export class Throttle {
  private readonly failures = new Map<string, number>();
  private since = Date.now();

  constructor(private readonly limit: number) {}

  check(key: string): void {
    if (Date.now() - this.since >= WINDOW_MS) {
      this.failures.clear();
      this.since = Date.now();
    }
    if ((this.failures.get(key) ?? 0) >= this.limit) {
      throw new Refusal(
        'too-many-tries',
        'There have been too many wrong tries. Wait a minute, then try again.',
      );
    }
  }

  count(key: string): void {
    this.failures.set(key, (this.failures.get(key) ?? 0) + 1);
  }

  forgive(key: string): void {
    this.failures.delete(key);
  }
}
