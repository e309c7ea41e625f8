import { computed, linkedSignal, signal, type Signal, type WritableSignal } from '@angular/core';
import { RequestFailure } from '../../connection/http';

/** Values that are saved as they are changed. A change shows at once, is sent in its turn, and goes back if refused. */
export class Autosave<Values extends object> {
  private readonly edits: WritableSignal<Partial<Values>>;
  private queue: Promise<void> = Promise.resolve();
  private unanswered = 0;
  private readonly snapshot: Signal<string>;
  /** The values after each change that no snapshot has shown yet, oldest first. */
  private awaited: string[] = [];

  readonly values: Signal<Values>;
  /** How the latest change ended, and the part of the screen where it was made. */
  readonly outcome = signal<{ place: string; failure?: RequestFailure } | undefined>(undefined);

  constructor(
    stored: () => Values,
    /** It is also given the values after the change, for a route that takes them whole. */
    private readonly send: (change: Partial<Values>, values: Values) => Promise<unknown>,
  ) {
    this.snapshot = computed(() => JSON.stringify(stored()));
    this.edits = linkedSignal<string, Partial<Values>>({
      source: this.snapshot,
      computation: (snapshot, previous) => (this.isBehind(snapshot) && previous ? previous.value : {}),
    });
    this.values = computed(() => ({ ...stored(), ...this.edits() }));
  }

  change(change: Partial<Values>, place = ''): void {
    this.edits.set({ ...this.edits(), ...change });
    const values = this.values();
    this.awaited.push(JSON.stringify(values));
    this.outcome.set(undefined);
    this.unanswered++;
    this.queue = this.queue.then(() => this.deliver(change, values, place));
  }

  /**
   * A snapshot can lack changes that are on their way, or even answered. Were it shown, the next change would be made
   * on top of it, and so take them back.
   */
  private isBehind(snapshot: string): boolean {
    const reached = this.awaited.lastIndexOf(snapshot);
    if (reached >= 0) this.awaited = this.awaited.slice(reached + 1);
    else if (this.unanswered === 0) this.awaited = [];
    return this.unanswered > 0 || this.awaited.length > 0;
  }

  private async deliver(change: Partial<Values>, values: Values, place: string): Promise<void> {
    try {
      await this.send(change, values);
      if (this.unanswered === 1 && !this.outcome()) this.outcome.set({ place });
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.awaited = [];
      this.edits.set({});
      this.outcome.set({ place, failure: error });
    } finally {
      this.unanswered--;
      // Changes that cancel out may bring no snapshot at all.
      if (this.unanswered === 0 && this.awaited.at(-1) === this.snapshot()) this.awaited = [];
    }
  }
}
