import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import type { CoachView, RouteName } from '@plunge/contracts';
import {
  isRetryable,
  request,
  RequestFailure,
  type Answer,
  type Optional,
  type Options,
} from '../connection/http';

const POLL_MS = 5000;
const TIMEOUT_MS = 15_000;

export type CoachRoute = Extract<RouteName, `${string} coach${string}`>;

/** The school's entry, kept fresh by polling. The token goes from the fragment to a header, and nowhere else. */
@Injectable({ providedIn: 'root' })
export class SchoolLink {
  private token = '';
  private asked = 0;
  private answered = 0;
  private timer?: ReturnType<typeof setTimeout>;

  private readonly latest = signal<CoachView | undefined>(undefined);
  readonly view = this.latest.asReadonly();
  readonly trouble = signal<'none' | 'missing' | 'ended' | 'offline'>('none');
  /** Of all the school's teams. */
  readonly players = computed(() => this.view()?.teams.flatMap(({ players }) => players) ?? []);

  constructor() {
    inject(DestroyRef).onDestroy(() => clearTimeout(this.timer));
  }

  /** Starts afresh with the link in the address bar. A mail program may have added the sentence's period to it. */
  open(): void {
    this.token = /^#([\w-]+)/.exec(location.hash)?.[1] ?? '';
    this.answered = this.asked;
    this.latest.set(undefined);
    this.trouble.set(this.token ? 'none' : 'missing');
    void this.refresh();
  }

  async refresh(): Promise<void> {
    clearTimeout(this.timer);
    if (this.trouble() === 'missing' || this.trouble() === 'ended') return;
    const number = ++this.asked;
    const answer = await this.ask('GET coach').catch((error: unknown) => {
      if (error instanceof RequestFailure) return error;
      throw error;
    });
    // A slow poll must not bring back what a write has changed since.
    if (number <= this.answered) return;
    this.answered = number;
    if (answer instanceof RequestFailure) this.trouble.set(isRetryable(answer) ? 'offline' : 'ended');
    else {
      this.latest.set(answer);
      this.trouble.set('none');
    }
    if (number === this.asked) this.timer = setTimeout(() => this.refreshIfShown(), POLL_MS);
  }

  refreshIfShown(): void {
    if (document.visibilityState !== 'hidden') void this.refresh();
  }

  ask<Name extends CoachRoute>(route: Name, ...options: Optional<Options<Name>>): Promise<Answer<Name>>;
  ask(route: CoachRoute, options?: object): Promise<unknown> {
    // Not translated: a header.
    const headers = { authorization: `Bearer ${this.token}` };
    return request(route, { ...options, headers, timeoutMs: TIMEOUT_MS });
  }
}
