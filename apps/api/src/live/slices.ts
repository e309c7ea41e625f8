import { setImmediate } from 'node:timers/promises';

/** The longest that a phone's request waits behind the building and sending of snapshots. */
const SLICE_MS = 4;

/** Cuts one long piece of work into short ones, and adds up their time. */
export class Slices {
  private began = performance.now();
  private earlierMs = 0;

  get isOver(): boolean {
    return performance.now() - this.began > SLICE_MS;
  }

  get workedMs(): number {
    return this.earlierMs + performance.now() - this.began;
  }

  async next(): Promise<void> {
    this.earlierMs = this.workedMs;
    await setImmediate();
    this.began = performance.now();
  }
}
