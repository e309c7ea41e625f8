import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { Session } from '../state/session';

@Component({
  selector: 'pc-setup-hint',
  template: `
    <main class="page narrow">
      <div class="card stack">
        <h1>{{ t('home.setup.openLink') }}</h1>
        @if (session.hasStarter()) {
          <p>
            @let withStarter = t.parts('home.setup.withStarter');
            {{ withStarter[0] }}<strong>{{ withStarter[1] }}</strong
            >{{ withStarter[2] }}
          </p>
        } @else {
          <p>
            @let inWindow = t.parts('home.setup.inWindow');
            {{ inWindow[0] }}<strong>{{ inWindow[1] }}</strong
            >{{ inWindow[2] }}
          </p>
          <p class="soft">
            {{ t('home.setup.copyLink') }}
          </p>
        }
      </div>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupHint {
  protected readonly t = injectTranslator();
  protected readonly session = inject(Session);
}
