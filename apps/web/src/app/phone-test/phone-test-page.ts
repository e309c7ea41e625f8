import { ChangeDetectionStrategy, Component, effect, signal } from '@angular/core';
import type { Arrival } from '@plunge/contracts';
import { request, RequestFailure } from '../connection/http';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';

/** `/test#eventId.token`: what a phone opens from the desk's “Test with a phone”. */
@Component({
  selector: 'pc-phone-test-page',
  imports: [LanguageSwitch],
  template: `
    <header class="masthead"><span class="display">Plunge Console</span><pc-language-switch /></header>
    <main class="page stack" aria-live="polite">
      @switch (outcome()) {
        @case ('phone') {
          <div class="notice good stack">
            <h1>{{ t('phone-test.reached') }}</h1>
            <p>{{ t('phone-test.reachedHelp') }}</p>
          </div>
        }
        @case ('server') {
          <div class="notice warn stack">
            <h1>{{ t('phone-test.server') }}</h1>
            <p>{{ t('phone-test.serverHelp') }}</p>
          </div>
        }
        @case ('computer') {
          <div class="notice warn stack">
            <h1>{{ t('phone-test.computer') }}</h1>
            <p>{{ t('phone-test.computerHelp') }}</p>
          </div>
        }
        @case ('ended') {
          <div class="notice warn stack">
            <h1>{{ t('phone-test.ended') }}</h1>
            <p>{{ t('phone-test.endedHelp') }}</p>
          </div>
        }
        @case ('failed') {
          <div class="notice bad stack">
            <h1>{{ t('phone-test.failed') }}</h1>
            <p>{{ t('phone-test.failedHelp') }}</p>
            <button type="button" class="button" (click)="arrive()">{{ t('phone-test.retry') }}</button>
          </div>
        }
        @default {
          <h1>{{ t('phone-test.calling') }}</h1>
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
  protected readonly t = injectTranslator();
  protected readonly outcome = signal<Arrival['device'] | 'ended' | 'failed' | undefined>(undefined);

  constructor() {
    effect(() => (document.title = `${this.t('phone-test.title')} · Plunge Console`));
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
