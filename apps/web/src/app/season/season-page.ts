import { ChangeDetectionStrategy, Component, DestroyRef, effect, inject, signal } from '@angular/core';
import type { PublicSeason } from '@plunge/contracts';
import { exchange, isRetryable, RequestFailure } from '../connection/http';
import { Brand } from '../ui/brand';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { EventState } from '../ui/season/event-state';
import { SeasonStandings } from '../ui/season/season-standings';

const ASK_EVERY_MS = 15_000;

/** A season's public page. It changes only when an event ends or is corrected, so it has no socket. */
@Component({
  selector: 'pc-season-page',
  imports: [Brand, EventState, LanguageSwitch, SeasonStandings],
  template: `
    <header class="masthead">
      <div class="title">
        <img src="icon.svg" alt="" width="48" height="48" />
        <h1 class="name">{{ season()?.name ?? t('season.title') }}</h1>
      </div>
      <pc-language-switch />
    </header>
    <main class="page stack">
      <div role="status" [hidden]="!isOffline()">
        @if (isOffline()) {
          <p class="notice warn">{{ t('season.offline') }}</p>
        }
      </div>
      @if (season(); as season) {
        <pc-season-standings [season]="season" />
        @if (season.events.length > 0) {
          <section class="card stack" aria-labelledby="events">
            <h2 id="events">{{ t('season.events') }}</h2>
            <ol class="plain-list columns">
              @for (event of season.events; track $index) {
                <li class="name">
                  @if (event.slug) {
                    <a [href]="'/?event=' + event.slug">{{ event.name }}</a>
                  } @else {
                    <strong>{{ event.name }}</strong>
                  }
                  &ngsp;<pc-event-state [of]="event" />
                </li>
              }
            </ol>
          </section>
        }
      } @else if (isMissing()) {
        <div class="empty">
          <h2>{{ t('season.missing') }}</h2>
          <p>{{ t('season.missingHelp') }}</p>
        </div>
      } @else {
        <p class="opening">{{ t('season.opening') }}</p>
      }
    </main>
    <footer class="page no-print">
      <pc-brand home="/" />
    </footer>
  `,
  styles: `
    :host {
      --page-width: 52rem;
      --column: 14rem;
    }
    .masthead {
      padding-block: clamp(0.75rem, 2.5vw, 1.5rem);
    }
    .title {
      display: flex;
      flex: 1 1 12rem;
      align-items: center;
      gap: 0.75rem;
      min-width: 0;
    }
    li a {
      font-weight: 700;
    }
    footer a {
      display: inline-block;
      color: inherit;
      text-decoration: none;
    }
    @media print {
      .masthead {
        display: block !important;
        background: none;
        color: inherit;
      }
      pc-language-switch {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonPage {
  protected readonly t = injectTranslator();
  protected readonly season = signal<PublicSeason | undefined>(undefined);
  protected readonly isMissing = signal(false);
  protected readonly isOffline = signal(false);
  private readonly slug = new URLSearchParams(location.search).get('season');
  private etag: string | null = null;
  private isAsking = false;

  constructor() {
    const askIfSeen = (): void => void (document.hidden || this.ask());
    const timer = setInterval(askIfSeen, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', askIfSeen);
    inject(DestroyRef).onDestroy(() => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', askIfSeen);
    });
    void this.ask();
    effect(() => (document.title = `${this.season()?.name ?? this.t('season.title')} · Plunge Console`));
  }

  private async ask(): Promise<void> {
    if (!this.slug) return this.isMissing.set(true);
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      const headers = this.etag ? { 'if-none-match': this.etag } : undefined;
      const { answer, etag } = await exchange('GET public/seasons/{slug}', { slug: this.slug, headers });
      if (answer) this.season.set(answer);
      this.etag = etag;
      this.isOffline.set(false);
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.isOffline.set(isRetryable(error));
      if (this.isOffline()) return;
      this.etag = null;
      this.season.set(undefined);
      this.isMissing.set(true);
    } finally {
      this.isAsking = false;
    }
  }
}
