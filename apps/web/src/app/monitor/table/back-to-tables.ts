import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Tables } from './tables';

/** The way back to this phone's tables, from any screen that has none open. */
@Component({
  selector: 'pc-back-to-tables',
  template: `
    @for (connection of tables.kept(); track connection.code) {
      <a class="button primary large name" [href]="'/m#' + connection.code">
        Back to table {{ connection.number() }}, {{ connection.view()?.event?.name }}
      </a>
    }
  `,
  host: { class: 'stack', '[hidden]': 'tables.kept().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackToTables {
  protected readonly tables = inject(Tables);
}
