import { computed, linkedSignal, signal, type Signal, type WritableSignal } from '@angular/core';
import { RequestFailure } from '../../connection/http';

/** Values that are saved as they are changed. A change shows at once, is sent in its turn, and goes back if refused. */
export class Autosave<Values extends object> {
  private readonly edits: WritableSignal<Partial<Values>>;
  private queue: Promise<void> = Promise.resolve();
  private unanswered = 0;

  readonly values: Signal<Values>;
  /** How the latest change ended, and the part of the screen where it was made. */
  readonly outcome = signal<{ place: string; failure?: RequestFailure } | undefined>(undefined);

  constructor(
    stored: () => Values,
    private readonly send: (change: Partial<Values>) => Promise<unknown>,
  ) {
    this.edits = linkedSignal<string, Partial<Values>>({
      source: computed(() => JSON.stringify(stored())),
      // A snapshot that comes while changes are on their way does not have them all yet.
      computation: (_, previous) => (this.unanswered > 0 && previous ? previous.value : {}),
    });
    this.values = computed(() => ({ ...stored(), ...this.edits() }));
  }

  change(change: Partial<Values>, place = ''): void {
    this.edits.set({ ...this.edits(), ...change });
    this.outcome.set(undefined);
    this.unanswered++;
    this.queue = this.queue.then(() => this.deliver(change, place));
  }

  private async deliver(change: Partial<Values>, place: string): Promise<void> {
    try {
      await this.send(change);
      if (this.unanswered === 1 && !this.outcome()) this.outcome.set({ place });
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.edits.set({});
      this.outcome.set({ place, failure: error });
    } finally {
      this.unanswered--;
    }
  }
}
