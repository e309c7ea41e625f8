import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  signal,
  viewChild,
  ViewEncapsulation,
  type ElementRef,
} from '@angular/core';
import type { Language } from '@plunge/i18n';
import { Brand } from '../ui/brand';
import { injectTranslator, pageLanguage } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';

/** `tools/build-help.js` writes these. */
interface Guide {
  name: string;
  titles: Partial<Record<Language, string>>;
}

async function download<Content>(name: string): Promise<Content> {
  const response = await fetch(`guides/${name}.json`);
  if (!response.ok) throw new Error(`The guide ${name} gave ${response.status}.`);
  return (await response.json()) as Content;
}

/** The guides from `docs`, each in the page's language if it has been translated. */
@Component({
  selector: 'pc-help-page',
  imports: [Brand, LanguageSwitch],
  templateUrl: './help-page.html',
  styleUrl: './help-page.css',
  // The guide's own elements are not Angular's, so scoped styles would miss them.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpPage {
  protected readonly t = injectTranslator();
  protected readonly language = pageLanguage;
  protected readonly here = location.pathname;
  private readonly article = viewChild.required<ElementRef<HTMLElement>>('article');

  private readonly contents = signal<Guide[]>([]);
  protected readonly guides = computed(() =>
    this.contents().map(({ name, titles }) => {
      const language = titles[pageLanguage()] ? pageLanguage() : 'en';
      return { name, language, title: titles[language] };
    }),
  );
  protected readonly translated = computed(() =>
    this.guides().filter(({ language }) => language === pageLanguage()),
  );
  protected readonly untranslated = computed(() =>
    this.guides().filter(({ language }) => language !== pageLanguage()),
  );
  protected readonly guide = computed(
    () => this.guides().find(({ name }) => name === this.here.split('/')[2]) ?? this.guides()[0],
  );
  protected readonly failed = signal(false);

  constructor() {
    const fail = (): void => this.failed.set(true);
    download<Guide[]>('contents').then((contents) => this.contents.set(contents), fail);
    effect(() => {
      document.title = `${this.guide()?.title ?? this.t('help.title')} · Plunge Console`;
      this.show().catch(fail);
    });
  }

  private async show(): Promise<void> {
    const guide = this.guide();
    const html = guide && (await download<string>(`${guide.name}.${guide.language}`));
    if (!html || guide !== this.guide()) return;
    // The build made this from our own docs. Angular's sanitizer would drop the headings' ids.
    this.article().nativeElement.innerHTML = html;
    document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
  }
}
