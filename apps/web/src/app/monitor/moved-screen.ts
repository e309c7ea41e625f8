import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { NewAddress } from './table/new-address';
import { Tables } from './table/tables';

/** `/m#moved`: the page at an old address, opened from the browser's cache to hand over its sheets. */
@Component({
  selector: 'pc-moved-screen',
  imports: [NewAddress],
  template: `
    <header class="masthead"><h1>Fetch your scores</h1></header>
    <main class="page stack">
      @if (tables.kept()[0]; as table) {
        <pc-new-address [table]="table" [others]="tables.kept().concat(tables.unsent(table))" />
      } @else {
        <p>This browser has no scores from the old address. Close this tab, and keep scoring.</p>
      }
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MovedScreen {
  protected readonly tables = inject(Tables);
}
