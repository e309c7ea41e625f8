import { signal } from '@angular/core';
import { RequestFailure } from '../../connection/http';

/** Something that the organizer asks of the server: whether it is under way, and why it was last refused. */
export class Attempt {
  readonly busy = signal(false);
  readonly failure = signal<RequestFailure | undefined>(undefined);

  /** Whether the work succeeded. A second press while the first is under way does nothing. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy()) return false;
    this.busy.set(true);
    this.failure.set(undefined);
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.failure.set(error);
      return false;
    } finally {
      this.busy.set(false);
    }
  }
}
