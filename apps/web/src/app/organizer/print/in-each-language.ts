import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Message } from '@plunge/i18n';
import { PrintLanguage } from './print-language';
import { Stressed } from './stressed';

/** A message in the printout's language, and then in the second, if there is one. */
@Component({
  selector: 'pc-in-each-language',
  imports: [Stressed],
  template: `
    @for (t of printing.translators(); track $index) {
      <pc-stressed [lang]="t.language()" [parts]="t.parts(message())" />
    }
  `,
  styles: `
    :host(:not(.inline)) pc-stressed {
      display: block;
    }
    :host(.inline) pc-stressed + pc-stressed::before {
      content: ' · ';
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InEachLanguage {
  readonly message = input.required<Message>();
  protected readonly printing = inject(PrintLanguage);
}
