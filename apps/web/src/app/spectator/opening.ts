import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ServerConnection } from '../connection/server-connection';
import { injectTranslator } from '../ui/language';

/** Stands in for a view that has not come from the server yet. */
@Component({
  selector: 'pc-opening',
  template: `
    @if (server.state() === 'lost') {
      <p class="empty">
        {{ t('spectator.notLoaded') }}
      </p>
    } @else {
      <p class="opening">{{ t('spectator.loading') }}</p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Opening {
  protected readonly t = injectTranslator();
  protected readonly server = inject(ServerConnection);
}
