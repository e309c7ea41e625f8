import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { LANGUAGE_NAMES } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { languageName } from '../controls/language-name';
import { LanguageSelect } from '../controls/language-select';
import { SaveNote } from '../controls/save-note';
import { PrintLanguage } from './print-language';

@Component({
  selector: 'pc-print-language-choice',
  imports: [LanguageSelect, SaveNote],
  template: `
    <pc-language-select
      [label]="label() ?? t('print.language')"
      [unset]="t('print.deskLanguage')"
      [value]="printing.setting.values().printLanguage"
      (chosen)="printing.setting.change({ printLanguage: $event })"
    />
    @if (offersSecond() && printing.others().length > 0) {
      <label class="choice">
        <input
          #both
          type="checkbox"
          [checked]="printing.inBoth()"
          (change)="printing.inBoth.set(both.checked)"
        />
        {{ t('print.alsoIn', { language: languageName(printing.second(), t) }) }}
      </label>
      @if (printing.others().length > 1) {
        <select
          #second
          [attr.aria-label]="t('print.secondLanguage')"
          (change)="printing.preferredSecond.set(second.value)"
        >
          @for (language of printing.others(); track language) {
            <option [value]="language" [lang]="language" [selected]="language === printing.second()">
              {{ names[language] }}
            </option>
          }
        </select>
      }
    }
    <pc-save-note [of]="printing.setting" />
  `,
  styles: `
    :host {
      align-content: start;
      align-items: end;
    }
  `,
  host: { class: 'row no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrintLanguageChoice {
  readonly label = input<string>();
  readonly offersSecond = input(false);

  protected readonly t = injectTranslator();
  protected readonly printing = inject(PrintLanguage);
  protected readonly names = LANGUAGE_NAMES;
  protected readonly languageName = languageName;
}
