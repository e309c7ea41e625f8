import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Tables } from './tables';

/** The way back to this phone's tables, from any screen that has none open. */
@Component({
  selector: 'pc-back-to-tables',
  template: `
    @for (link of tables.kept(); track link.code) {
      <a class="button primary large name" [href]="'/m#' + link.code">
        Back to table {{ link.number() }}, {{ link.view()?.event?.name }}
      </a>
    }
  `,
  host: { class: 'stack', '[hidden]': 'tables.kept().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackToTables {
  protected readonly tables = inject(Tables);
}
