import { ChangeDetectionStrategy, Component, computed, effect, inject, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { ignoreDoubleTaps } from '../scoring/double-taps';
import { Brand } from '../ui/brand';
import { keepScreenOn } from '../ui/keep-screen-on';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { MatchStore } from './match-store';
import { MatchSetUp } from './match-set-up';
import { MatchView } from './match-view';
import { FIRST_CHOICES, type TableChoices } from './table-match';

/** Table play: a match for a family or a classroom, with no event and no account. */
@Component({
  selector: 'pc-play-page',
  imports: [Brand, LanguageSwitch, MatchSetUp, MatchView],
  template: `
    @let match = store.match();
    <header class="masthead">
      <pc-brand />
      <pc-language-switch />
      <a class="button quiet" href="rules/">{{ t('play.rules') }}</a>
    </header>
    <main class="page stack">
      @if (store.trouble(); as trouble) {
        <p class="notice warn" role="alert">{{ t(trouble) }}</p>
      }
      @if (match && !settingUp()) {
        <pc-match-view
          [match]="match"
          (tapped)="store.tap($event)"
          (clockSet)="store.runClock($event)"
          (swapped)="store.swapSides()"
          (newMatch)="settingUp.set(true)"
        />
      } @else {
        <pc-match-set-up [before]="before()" (started)="start($event)" />
        @if (match) {
          <button type="button" class="button" (click)="showMatch()">
            {{ t('play.backToMatch') }}
          </button>
        }
      }
    </main>
  `,
  styleUrl: './masthead.css',
  styles: `
    :host {
      --page-width: 36rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly t = injectTranslator();
  protected readonly store = inject(MatchStore);
  /** A link that ends in `#round` opens the set-up with the tournament round chosen. */
  private readonly wantsRound = signal(location.hash === '#round');
  protected readonly settingUp = signal(this.wantsRound());
  protected readonly before = computed(() => ({
    ...(this.store.match()?.choices ?? FIRST_CHOICES),
    ...(this.wantsRound() && { round: true }),
  }));

  constructor() {
    const title = inject(Title);
    effect(() => title.setTitle(this.t('play.title')));
    ignoreDoubleTaps();
    keepScreenOn();
  }

  protected start(choices: TableChoices): void {
    this.store.start(choices);
    this.showMatch();
  }

  protected showMatch(): void {
    // Or a reload would ask for the set-up again.
    history.replaceState(null, '', location.pathname + location.search);
    this.wantsRound.set(false);
    this.settingUp.set(false);
  }
}
