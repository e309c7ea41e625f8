import { Refusal } from '../refusal';

const WINDOW_MS = 60_000;

/** Allows each key so many failures a minute. Successes are never counted, since a whole school shares one address. */
export class Throttle {
  private failures = new Map<string, number>();
  private since = Date.now();

  constructor(private readonly limit: number) {}

  /** Runs a try, which fails by giving nothing. It is counted up front, or tries made at once would all slip through. */
  async attempt<Result>(key: string, work: () => Promise<Result | null>): Promise<Result | null> {
    if (Date.now() - this.since >= WINDOW_MS) {
      this.failures = new Map();
      this.since = Date.now();
    }
    const { failures } = this;
    const count = failures.get(key) ?? 0;
    if (count >= this.limit) throw new Refusal('too-many-tries', 'There have been too many wrong tries. Wait a minute, then try again.');
    failures.set(key, count + 1);
    const result = await work();
    if (result !== null) failures.set(key, (failures.get(key) ?? 1) - 1);
    return result;
  }
}
