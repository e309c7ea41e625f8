import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { LANGUAGE_NAMES, LANGUAGES, msg, type Language, type Message } from '@plunge/i18n';
import { BundleGone, chooseLanguage, injectTranslator, pageLanguage } from './language';

/** A button for each of the other languages, in that language's own name. */
@Component({
  selector: 'pc-language-switch',
  template: `
    @for (language of others(); track $index) {
      <button type="button" class="globe" [lang]="language" (click)="choose(language)">
        <span>{{ names[language] }}</span>
      </button>
    }
    @if (failure(); as cause) {
      <small role="alert">{{ t(cause) }}</small>
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      flex-wrap: wrap;
      align-items: center;
    }
    button {
      display: inline-flex;
      align-items: center;
      min-height: 2.75rem;
      padding: 0 0.5rem;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
      font-weight: 650;
      white-space: nowrap;
      text-decoration: underline;
      cursor: pointer;
    }
    @media print {
      :host {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageSwitch {
  protected readonly t = injectTranslator();
  protected readonly names = LANGUAGE_NAMES;
  protected readonly others = computed(() => LANGUAGES.filter((language) => language !== pageLanguage()));
  protected readonly failure = signal<Message | undefined>(undefined);

  protected choose(language: Language): void {
    this.failure.set(undefined);
    chooseLanguage(language).catch((error) =>
      this.failure.set(
        msg(error instanceof BundleGone ? 'common.languageNeedsUpdate' : 'common.languageNeedsNetwork'),
      ),
    );
  }
}
