import { Directive, inject, input } from '@angular/core';
import type { Language } from '@plunge/i18n';
import { TRANSLATOR, translatorInto } from '../../../ui/language';

/** This element's component, and every one inside it, is in the given language once that is loaded. */
@Directive({
  selector: '[pcInLanguage]',
  providers: [{ provide: TRANSLATOR, useFactory: () => inject(InLanguage).t }],
})
export class InLanguage {
  readonly pcInLanguage = input<Language>();
  readonly t = translatorInto(this.pcInLanguage);
}
