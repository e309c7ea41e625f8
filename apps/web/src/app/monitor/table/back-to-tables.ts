import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { Tables } from './tables';

/** The way back to this phone's tables, from any screen that has none open. */
@Component({
  selector: 'pc-back-to-tables',
  template: `
    @for (connection of tables.kept(); track connection.code) {
      <a class="button primary large name" [href]="'/m#' + connection.code">
        {{
          t('monitor.backTo', { number: connection.number(), event: connection.view()?.event?.name ?? '' })
        }}
      </a>
    }
  `,
  host: { class: 'stack', '[hidden]': 'tables.kept().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackToTables {
  protected readonly t = injectTranslator();
  protected readonly tables = inject(Tables);
}
