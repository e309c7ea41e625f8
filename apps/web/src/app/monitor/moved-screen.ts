import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { NewAddress } from './table/new-address';
import { Tables } from './table/tables';

/** `/m#moved`: the page at an old address, opened from the browser's cache to hand over its sheets. */
@Component({
  selector: 'pc-moved-screen',
  imports: [LanguageSwitch, NewAddress],
  template: `
    <header class="masthead">
      <h1>{{ t('monitor.movedTitle') }}</h1>
      <pc-language-switch />
    </header>
    <main class="page stack">
      @if (tables.kept()[0]; as table) {
        <pc-new-address [table]="table" [others]="tables.kept().concat(tables.unsent(table))" />
      } @else {
        <p>{{ t('monitor.movedNone') }}</p>
      }
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MovedScreen {
  protected readonly t = injectTranslator();
  protected readonly tables = inject(Tables);
}
