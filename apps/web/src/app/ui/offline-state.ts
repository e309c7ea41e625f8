import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { injectTranslator } from './language';

const STATES = {
  saving: { tone: 'plain', words: 'offline.saving' },
  ready: { tone: 'good', words: 'offline.ready' },
  failed: { tone: 'warn', words: 'offline.failed' },
  unavailable: { tone: 'warn', words: 'offline.unavailable' },
} as const;

type State = keyof typeof STATES;

/** The site's `keep-offline.js` writes it. */
function currentState(): (typeof STATES)[State] {
  return STATES[(document.documentElement.dataset['offline'] as State | undefined) ?? 'saving'];
}

/** Whether this device has the whole site, which a monitor must know before leaving home. */
@Component({
  selector: 'pc-offline-state',
  template: `<p class="notice" role="status" [class]="state().tone">{{ t(state().words) }}</p>`,
  host: { '(window:offlinestate)': 'state.set(currentState())' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OfflineState {
  protected readonly t = injectTranslator();
  protected readonly currentState = currentState;
  protected readonly state = signal(currentState());
}
