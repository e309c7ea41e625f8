import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Session } from '../state/session';

@Component({
  selector: 'pc-setup-hint',
  template: `
    <main class="page narrow">
      <div class="card stack">
        <h1>Open the set-up link</h1>
        @if (session.hasStarter()) {
          <p>
            This console has no organizer yet. Double-click <strong>Start Plunge Console</strong> again, and
            the set-up link opens.
          </p>
        } @else {
          <p>
            This console has no organizer yet. The set-up link is printed in the window where Plunge Console
            was started, and has <strong>/desk/setup#</strong> in it.
          </p>
          <p class="soft">
            Copy the whole of it into this browser. If that window is gone, start Plunge Console again for a
            new link.
          </p>
        }
      </div>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupHint {
  protected readonly session = inject(Session);
}
