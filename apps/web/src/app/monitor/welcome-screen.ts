import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Brand } from '../ui/brand';
import { CodeForm } from './code-form';
import { BackToTables } from './table/back-to-tables';

/** `/m` with no code. */
@Component({
  selector: 'pc-welcome-screen',
  imports: [BackToTables, Brand, CodeForm],
  template: `
    <header class="masthead"><pc-brand /></header>
    <main class="page stack">
      <h1>Keep score at a table</h1>
      <pc-back-to-tables />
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
export class WelcomeScreen {}
