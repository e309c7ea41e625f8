import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { ignoreDoubleTaps } from '../scoring/double-taps';
import { Brand } from '../ui/brand';
import { keepScreenOn } from '../ui/keep-screen-on';
import { MatchStore } from './match-store';
import { MatchSetUp } from './match-set-up';
import { MatchView } from './match-view';
import { FIRST_CHOICES, type TableChoices } from './table-match';

/** Table play: a match for a family or a classroom, with no event and no account. */
@Component({
  selector: 'pc-play-page',
  imports: [Brand, MatchSetUp, MatchView],
  template: `
    @let match = store.match();
    <header class="masthead">
      <pc-brand />
      <a class="button quiet" href="rules">Rules</a>
    </header>
    <main class="page stack">
      @if (store.trouble(); as trouble) {
        <p class="notice warn" role="alert">{{ trouble }}</p>
      }
      @if (match && !settingUp()) {
        <pc-match-view
          [match]="match"
          (tapped)="store.tap($event)"
          (swapped)="store.swapSides()"
          (newMatch)="settingUp.set(true)"
        />
      } @else {
        <pc-match-set-up [before]="match?.choices ?? firstChoices" (started)="start($event)" />
        @if (match) {
          <button type="button" class="button" (click)="settingUp.set(false)">Back to the last match</button>
        }
      }
    </main>
  `,
  styles: `
    :host {
      --page-width: 36rem;
    }
    .masthead {
      padding-block: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly store = inject(MatchStore);
  protected readonly firstChoices = FIRST_CHOICES;
  protected readonly settingUp = signal(false);

  constructor() {
    inject(Title).setTitle('Table play · Plunge Console');
    ignoreDoubleTaps();
    keepScreenOn();
  }

  protected start(choices: TableChoices): void {
    this.store.start(choices);
    this.settingUp.set(false);
  }
}
