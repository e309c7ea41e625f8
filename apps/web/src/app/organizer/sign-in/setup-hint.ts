import { ChangeDetectionStrategy, Component } from '@angular/core';

@Component({
  selector: 'pc-setup-hint',
  template: `
    <main class="page narrow">
      <div class="card stack">
        <h1>Open the set-up link</h1>
        <p>
          This console has no organizer yet. The set-up link is printed in the window where Plunge Console was
          started, and has <strong>/desk/setup#</strong> in it.
        </p>
        <p class="soft">
          Copy the whole of it into this browser. If that window is gone, start Plunge Console again for a new
          link.
        </p>
      </div>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupHint {}
