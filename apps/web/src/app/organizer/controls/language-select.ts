import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@plunge/i18n';

/** One of the languages, or null to leave the choice to something else. */
@Component({
  selector: 'pc-language-select',
  template: `
    <label class="field">
      <span>{{ label() }}</span>
      <select #list (change)="chosen.emit(languages[list.selectedIndex - 1] ?? null)">
        <option value="" [selected]="value() === null">{{ unset() }}</option>
        @for (language of languages; track language) {
          <option [value]="language" [lang]="language" [selected]="language === value()">
            {{ names[language] }}
          </option>
        }
      </select>
    </label>
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageSelect {
  readonly label = input.required<string>();
  /** What null stands for. */
  readonly unset = input.required<string>();
  readonly value = input.required<Language | null>();
  readonly chosen = output<Language | null>();

  protected readonly languages: readonly Language[] = LANGUAGES;
  protected readonly names = LANGUAGE_NAMES;
}
