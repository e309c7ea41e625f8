import { DestroyRef, inject } from '@angular/core';

/** The latest action that the organizer had seen when they began an edit. The server refuses one that would replace anything newer. */
export class SeenActions {
  private readonly desk = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private held?: number;

  constructor(private readonly latest: () => number) {}

  /** For a dialog's constructor: its fields keep what they opened with, whatever comes in behind it. */
  holdWhileOpen(): void {
    this.held = this.latest();
    inject(DestroyRef).onDestroy(() => (this.held = undefined));
  }

  /** A refusal has told the organizer of the other edit, so a second try may replace it. */
  catchUp(): void {
    if (this.held !== undefined) this.held = this.latest();
  }

  headers(): Record<string, string> {
    return { 'plunge-desk': `${this.desk} ${this.held ?? this.latest()}` };
  }
}
