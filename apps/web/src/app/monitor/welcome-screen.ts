import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Brand } from '../ui/brand';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { CodeForm } from './code-form';
import { BackToTables } from './table/back-to-tables';

/** `/m` with no code. */
@Component({
  selector: 'pc-welcome-screen',
  imports: [BackToTables, Brand, CodeForm, LanguageSwitch],
  template: `
    <header class="masthead"><pc-brand /><pc-language-switch /></header>
    <main class="page stack">
      <h1>{{ t('monitor.welcome') }}</h1>
      <pc-back-to-tables />
      <div class="card stack">
        <p>{{ t('monitor.scanOrType') }}</p>
        <pc-code-form />
      </div>
      <div class="card stack">
        <p>
          @let practiceOfferWords = t.parts('monitor.practiceOffer'); {{ practiceOfferWords[0]
          }}<b>{{ practiceOfferWords[1] }}</b
          >{{ practiceOfferWords[2] }}
        </p>
        <a class="button" href="/m#practice">{{ t('monitor.tryPractice') }}</a>
      </div>
    </main>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WelcomeScreen {
  protected readonly t = injectTranslator();
}
