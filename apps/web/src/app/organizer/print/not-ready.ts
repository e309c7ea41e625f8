import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { PrintLanguage } from './print-language';

/** Stands in for a printout whose facts or language have not loaded. */
@Component({
  selector: 'pc-not-ready',
  template: `
    @if (printing.failed()) {
      <div class="notice bad row">
        <p class="grow" role="alert">{{ t('print.languageFailed') }}</p>
        <button type="button" class="button compact" (click)="printing.load()">
          {{ t('print.tryAgain') }}
        </button>
      </div>
    } @else {
      <p class="opening">{{ t('print.preparing') }}</p>
    }
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotReady {
  protected readonly t = injectTranslator();
  protected readonly printing = inject(PrintLanguage);
}
