import { computed, Directive, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { LANGUAGES, type Language } from '@plunge/i18n';
import { loadLanguage, pageLanguage, TRANSLATOR, translatorInto } from '../../ui/language';
import { Autosave } from '../controls/autosave';
import { OpenEvent } from '../state/open-event';

/** The languages that a screen prints in. It shows nothing to print until `ready`, or that would be in the desk's language. */
@Injectable()
export class PrintLanguage {
  private readonly event = inject(OpenEvent);

  readonly setting = new Autosave<{ printLanguage: Language | null }>(
    () => ({ printLanguage: this.event.details()?.printLanguage ?? null }),
    (body) => this.event.ask('PATCH ~/show', { body }),
  );
  readonly language = computed(() => this.setting.values().printLanguage ?? pageLanguage());
  readonly t = translatorInto(this.language);

  /** For the printouts that have room for a second language. */
  readonly inBoth = signal(false);
  readonly preferredSecond = signal<string>('');
  readonly others = computed(() => LANGUAGES.filter((language) => language !== this.language()));
  readonly second = computed(
    () =>
      this.others().find((language) => language === this.preferredSecond()) ??
      this.others()[0] ??
      this.language(),
  );
  private readonly secondT = translatorInto(this.second);
  readonly translators = computed(() => (this.inBoth() ? [this.t, this.secondT] : [this.t]));

  /** For a printout whose parts have languages of their own. */
  readonly alsoNeeded = signal<readonly Language[]>([]);

  private readonly missing = computed(() => [
    ...this.alsoNeeded().filter((language) => translatorInto(() => language).language() !== language),
    ...(this.t.language() === this.language() ? [] : [this.language()]),
    ...(!this.inBoth() || this.secondT.language() === this.second() ? [] : [this.second()]),
  ]);
  readonly ready = computed(() => !this.missing().includes(this.language()));
  readonly readyInEach = computed(() => this.missing().length === 0);
  private readonly unreachable = signal<readonly Language[]>([]);
  readonly failed = computed(() => this.missing().some((language) => this.unreachable().includes(language)));

  constructor() {
    effect(() => {
      if (this.missing().length > 0) untracked(() => this.load());
    });
  }

  load(): void {
    this.unreachable.set([]);
    for (const language of this.missing())
      loadLanguage(language).catch(() => this.unreachable.update((all) => [...all, language]));
  }
}

/** Every component inside this element is in the printouts' language. */
@Directive({
  selector: '[pcInPrintLanguage]',
  providers: [{ provide: TRANSLATOR, useFactory: () => inject(PrintLanguage).t }],
  host: { '[lang]': 'printing.language()' },
})
export class InPrintLanguage {
  protected readonly printing = inject(PrintLanguage);
}
