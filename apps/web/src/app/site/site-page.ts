import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Brand } from '../ui/brand';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { OfflineState } from '../ui/offline-state';

const GROUPS = [
  {
    heading: 'site.forPlayers',
    pages: [
      { href: 'practice/', name: 'site.practice', about: 'site.practiceAbout' },
      { href: 'play/', name: 'site.play', about: 'site.playAbout' },
      { href: 'rules/', name: 'site.rules', about: 'site.rulesAbout' },
    ],
  },
  {
    heading: 'site.forMonitors',
    pages: [
      { href: 'pad/#practice', name: 'site.learn', about: 'site.learnAbout' },
      { href: 'pad/', name: 'site.pad', about: 'site.padAbout' },
    ],
  },
] as const;

/** The static site's home page. */
@Component({
  selector: 'pc-site-page',
  imports: [Brand, LanguageSwitch, OfflineState],
  template: `
    <header class="masthead"><pc-brand /><pc-language-switch /></header>
    <main class="page stack">
      <h1>{{ t('site.heading') }}</h1>
      <pc-offline-state />
      @for (group of groups; track group.heading) {
        <h2 class="eyebrow">{{ t(group.heading) }}</h2>
        @for (page of group.pages; track page.href) {
          <a class="card" [href]="page.href">
            <b class="display">{{ t(page.name) }}</b>
            &ngsp;{{ t(page.about) }}
          </a>
        }
      }
      <p class="small soft">{{ t('site.private') }}</p>
      <p class="small soft">{{ t('site.unofficial') }}</p>
    </main>
  `,
  styles: `
    :host {
      --page-width: 36rem;
      --gap: 0.75rem;
    }
    .masthead {
      gap: 0;
      padding-block: 0.25rem;
    }
    h2 {
      margin-top: 0.5rem;
    }
    .card {
      border-left: 6px solid var(--water);
      color: inherit;
      font-weight: inherit;
      text-decoration: none;
    }
    h2 ~ h2 ~ .card {
      border-left-color: var(--gold);
    }
    .card b {
      display: block;
      color: var(--accent);
      font-size: 1.25rem;
    }
    .card:hover b {
      text-decoration: underline;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SitePage {
  protected readonly t = injectTranslator();
  protected readonly groups = GROUPS;
}
