import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Brand } from '../ui/brand';
import { CodeForm } from './code-form';
import { Tables } from './table/tables';

/** `/m` with no code. */
@Component({
  selector: 'pc-welcome-screen',
  imports: [Brand, CodeForm],
  template: `
    <header class="masthead"><pc-brand /></header>
    <main class="page stack">
      <h1>Keep score at a table</h1>
      @for (link of tables.kept(); track link.code) {
        <a class="button large name" [href]="'/m#' + link.code">
          Back to table {{ link.view()?.table?.number }}, {{ link.view()?.event?.name }}
        </a>
      }
      <div class="card stack">
        <p>Scan the QR code on your table with this phone's camera, or type the code under it.</p>
        <pc-code-form />
      </div>
      <div class="card stack">
        <p><b>First time?</b> A practice match shows you the whole job in two minutes.</p>
        <a class="button" href="/m#practice">Try a practice match</a>
      </div>
    </main>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WelcomeScreen {
  protected readonly tables = inject(Tables);
}
