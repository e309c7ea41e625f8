import { setImmediate, setTimeout } from 'node:timers/promises';

/** Short, as a phone's request waits behind several of them, and Node accepts only one new connection between two. */
const SLICE_MS = 1;
/** One snapshot of a very large event can overrun. The writes that it held up then get time to finish before the next. */
const OVERRUN_MS = 8;

/** Cuts one long piece of work into short ones, and adds up their time. */
export class Slices {
  private readonly started = performance.now();
  private began = this.started;
  private earlierMs = 0;

  get isOver(): boolean {
    return performance.now() - this.began > SLICE_MS;
  }

  get workedMs(): number {
    return this.earlierMs + performance.now() - this.began;
  }

  /** When the work will have had no more than half of the time since it started. */
  get restedAt(): number {
    return this.started + 2 * this.workedMs;
  }

  async next(): Promise<void> {
    const took = performance.now() - this.began;
    this.earlierMs += took;
    await (took > OVERRUN_MS ? setTimeout(took / 2) : setImmediate());
    this.began = performance.now();
  }
}
