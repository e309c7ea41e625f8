import { ChangeDetectionStrategy, Component, effect, inject, signal, ViewEncapsulation } from '@angular/core';
import { ignoreDoubleTaps } from '../scoring/double-taps';
import { Brand } from '../ui/brand';
import { injectFocus } from '../ui/focus';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { sitePage } from '../ui/site';
import { PresidentWall } from './president-wall';
import { ProgressStore } from './progress-store';
import { SortGame } from './sort-game';
import { WhoGame } from './who-game';
import { inSeconds } from './words';

const GAMES = [
  { id: 'sort', name: 'practice.sort', about: 'practice.sortAbout', mark: '4' },
  { id: 'relay', name: 'practice.relay', about: 'practice.relayAbout', mark: '×3' },
  { id: 'who', name: 'practice.who', about: 'practice.whoAbout', mark: '?' },
] as const;

type Game = (typeof GAMES)[number];

/** Each game has a fragment, so that the browser's Back button leaves it. */
function gameInAddress(): Game | undefined {
  return GAMES.find(({ id }) => location.hash === `#${id}`);
}

/** Practice at home, from the presidents table alone. */
@Component({
  selector: 'pc-practice-page',
  imports: [Brand, LanguageSwitch, PresidentWall, SortGame, WhoGame],
  templateUrl: './practice-page.html',
  styleUrls: ['../play/masthead.css', './practice.css'],
  encapsulation: ViewEncapsulation.None,
  host: { '(window:hashchange)': 'follow()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PracticePage {
  protected readonly t = injectTranslator();
  protected readonly store = inject(ProgressStore);
  protected readonly games = GAMES;
  protected readonly game = signal(gameInAddress());
  protected readonly inSeconds = inSeconds;
  /** A bare fragment would be read against the page's base. */
  protected readonly here = location.pathname + location.search;
  protected readonly volunteers = sitePage() ? 'pad/#practice' : 'm#practice';
  private readonly focus = injectFocus();

  constructor() {
    effect(() => (document.title = `${this.t(this.game()?.name ?? 'practice.title')} · Plunge Console`));
    ignoreDoubleTaps();
  }

  protected follow(): void {
    this.game.set(gameInAddress());
    scrollTo(0, 0);
    this.focus('h1');
  }
}
