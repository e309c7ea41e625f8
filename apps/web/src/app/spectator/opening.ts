import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { ServerConnection } from '../connection/server-connection';

/** Stands in for a view that has not come from the server yet. */
@Component({
  selector: 'pc-opening',
  template: `
    @if (server.state() === 'lost') {
      <p class="empty">
        This device has not loaded {{ what() }} yet. The page will fill in when it is back online.
      </p>
    } @else {
      <p class="opening">Opening {{ what() }}…</p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Opening {
  readonly what = input.required<string>();

  protected readonly server = inject(ServerConnection);
}
