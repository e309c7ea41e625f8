import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { MatchResult } from '@plunge/contracts';
import { other } from '@plunge/rules';
import { hasMorePlay, tally, type Sheet } from '@plunge/scoresheet';
import { GamesSoFar } from '../../scoring/match/games-so-far';
import { ScoreBoard } from '../../scoring/match/score-board';
import type { StoredSheet } from '../storage/stored-sheet';
import { teamNames } from '../match/table-matches';

/** A match that another phone is scoring: its score, what this phone had entered, and a way to take it over. */
@Component({
  selector: 'pc-other-phone',
  imports: [GamesSoFar, ScoreBoard],
  template: `
    <pc-score-board [names]="names()" [points]="points()" [left]="left()" />
    @if (asking()) {
      @if (choices(); as choices) {
        <h2>The two lists below differ. Which one is right?</h2>
        @for (choice of choices; track choice.list) {
          <button type="button" class="button large" (click)="taken.emit({ list: choice.list })">
            <span
              >Carry on from {{ choice.words }} <br /><span class="small">{{ choice.score }}</span></span
            >
          </button>
        }
      } @else {
        <h2>Were any games played that are not listed below?</h2>
        <button type="button" class="button primary large" (click)="taken.emit({})">
          No, carry on from here
        </button>
        <button type="button" class="button" (click)="taken.emit({ missedGames: true })">
          Yes, I will add them
        </button>
      }
      <button type="button" class="button quiet" (click)="asking.set(false)">
        Leave it with the other phone
      </button>
    } @else {
      <h2>Another phone {{ theirs().submitted ? 'has submitted' : 'is scoring' }} this match</h2>
      <p>
        @if (theirs().submitted) {
          Its result stands, and only the desk can accept a change to it.
        } @else {
          Only one phone's scores count. If that one is out of battery or out of the room, carry on from where
          it stopped.
        }
      </p>
      <button
        type="button"
        class="button large"
        [class.primary]="!theirs().submitted"
        (click)="asking.set(true)"
      >
        {{ own() ? 'Take back' : 'Take over' }}
      </button>
    }
    <section class="card slim" aria-labelledby="desk-games">
      <h3 class="eyebrow" id="desk-games">What the desk has</h3>
      @if (theirs().games.length > 0) {
        <pc-games-so-far [games]="theirs().games" [names]="names()" [left]="left()" [amendable]="false" />
      } @else {
        <p>No game has ended yet.</p>
      }
    </section>
    @if (ownGames().length > 0) {
      <section class="card slim" aria-labelledby="own-games">
        <h3 class="eyebrow" id="own-games">What you entered on this phone</h3>
        <pc-games-so-far [games]="ownGames()" [names]="names()" [left]="left()" [amendable]="false" />
      </section>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OtherPhone {
  readonly rival = input.required<Sheet>();
  readonly own = input.required<StoredSheet | undefined>();
  readonly result = input<MatchResult | null>();
  readonly taken = output<{ list?: 'own' | 'desk'; missedGames?: boolean }>();

  protected readonly asking = signal(false);
  protected readonly names = computed(() => teamNames(this.rival()));
  protected readonly left = computed(() => this.own()?.left ?? 'a');
  protected readonly theirs = computed(() => tally(this.rival()));
  /** The sheet may have a change that waits in review. */
  protected readonly points = computed(() => {
    const result = this.result();
    return result?.kind === 'played' ? result.points : this.theirs().points;
  });
  protected readonly ownGames = computed(() => {
    const own = this.own();
    return own ? tally(own.sheet).games : [];
  });

  /** Both lists, if this phone has play that the desk's lacks. */
  protected readonly choices = computed(() => {
    const own = this.own()?.sheet;
    if (!own || !hasMorePlay(own, this.rival())) return undefined;
    const score = (sheet: Sheet): string => {
      const { points, games } = tally(sheet);
      const left = this.left();
      return `${points[left]}–${points[other(left)]} after ${games.length} ${games.length === 1 ? 'game' : 'games'}`;
    };
    return [
      { list: 'own', words: 'my list', score: score(own) },
      { list: 'desk', words: "the desk's list", score: score(this.rival()) },
    ] as const;
  });
}
