import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import type { Arrival } from '@plunge/contracts';
import { request, RequestFailure } from '../connection/http';

/** `/test#eventId.token`: what a phone opens from the desk's “Test with a phone”. */
@Component({
  selector: 'pc-phone-test-page',
  template: `
    <header class="masthead"><span class="display">Plunge Console</span></header>
    <main class="page stack" aria-live="polite">
      @switch (outcome()) {
        @case ('phone') {
          <div class="notice good stack">
            <h1>This phone reaches the desk</h1>
            <p>The code on the desk has turned green. You can close this page.</p>
          </div>
        }
        @case ('server') {
          <div class="notice warn stack">
            <h1>This is the desk's own computer</h1>
            <p>It can always reach itself, so that proves nothing. Scan the code with a phone.</p>
          </div>
        }
        @case ('computer') {
          <div class="notice warn stack">
            <h1>This is not a phone</h1>
            <p>A phone may be on another network than this computer. Scan the code with a phone.</p>
          </div>
        }
        @case ('ended') {
          <div class="notice warn stack">
            <h1>This test has ended</h1>
            <p>Scan the code that is on the desk's screen now.</p>
          </div>
        }
        @case ('failed') {
          <div class="notice bad stack">
            <h1>The desk did not answer</h1>
            <p>Check that this phone is still on the Wi-Fi.</p>
            <button type="button" class="button" (click)="arrive()">Try again</button>
          </div>
        }
        @default {
          <h1>Calling the desk…</h1>
        }
      }
    </main>
  `,
  styles: `
    main {
      max-width: 32rem;
    }
  `,
  host: { '(window:hashchange)': 'arrive()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhoneTestPage {
  protected readonly outcome = signal<Arrival['device'] | 'ended' | 'failed' | undefined>(undefined);

  constructor() {
    inject(Title).setTitle('Test with a phone · Plunge Console');
    void this.arrive();
  }

  protected async arrive(): Promise<void> {
    const [eventId = '', token = ''] = location.hash.slice(1).split('.');
    const handheld = matchMedia('(pointer: coarse)').matches;
    const body = { eventId, token, address: location.origin, handheld };
    this.outcome.set(undefined);
    try {
      this.outcome.set((await request('POST phone-test/arrivals', { body, timeoutMs: 8000 })).device);
    } catch (failure) {
      const ended = failure instanceof RequestFailure && ['not-found', 'bad-input'].includes(failure.code);
      this.outcome.set(ended ? 'ended' : 'failed');
    }
  }
}
