import { setImmediate, setTimeout } from 'node:timers/promises';

/** Short, because a phone's request waits behind several slices, and Node accepts only one new connection between two. */
const SLICE_MS = 1;
/** One snapshot of a very large event can take longer than this. The writes that it delayed then get a longer pause. */
const OVERRUN_MS = 8;

/** Splits long work into time slices with the event loop running in between, and adds up their time. */
export class TimeSlicer {
  private readonly startedAt = performance.now();
  private sliceStartedAt = this.startedAt;
  private earlierMs = 0;

  get shouldYield(): boolean {
    return performance.now() - this.sliceStartedAt > SLICE_MS;
  }

  get workedMs(): number {
    return this.earlierMs + performance.now() - this.sliceStartedAt;
  }

  /** If no more work starts until then, this work has taken half of the time at most. */
  get cooldownEnd(): number {
    return this.startedAt + 2 * this.workedMs;
  }

  /** Gives the result of one long step, after a pause for whatever it has kept waiting. */
  async after<Result>(result: Result): Promise<Result> {
    if (this.shouldYield) await this.yield();
    return result;
  }

  async finish<Result>(steps: Iterator<unknown, Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (this.shouldYield) await this.yield();
    }
  }

  async yield(): Promise<void> {
    const took = performance.now() - this.sliceStartedAt;
    this.earlierMs += took;
    await (took > OVERRUN_MS ? setTimeout(took / 2) : setImmediate());
    this.sliceStartedAt = performance.now();
  }
}
