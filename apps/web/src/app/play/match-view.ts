import { ChangeDetectionStrategy, Component, computed, effect, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fullName, type Side } from '@plunge/rules';
import { tally, type Tap } from '@plunge/scoresheet';
import { interval, map } from 'rxjs';
import { injectTranslator } from '../ui/language';
import { GamePad } from '../scoring/game-pad';
import { GamesSoFar } from '../scoring/match/games-so-far';
import { MatchResult } from '../scoring/match/match-result';
import { leadingSide, outcomeWords } from '../scoring/match/match-words';
import { ScoreBoard } from '../scoring/match/score-board';
import { UndoButton } from '../scoring/match/undo-button';
import { GamePicker } from './game-picker';
import { asScorable, type TableMatch } from './table-match';

@Component({
  selector: 'pc-match-view',
  imports: [GamePad, GamePicker, GamesSoFar, MatchResult, ScoreBoard, UndoButton],
  templateUrl: './match-view.html',
  styleUrl: './match-view.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchView {
  readonly match = input.required<TableMatch>();
  readonly tapped = output<Tap>();
  readonly swapped = output();
  readonly newMatch = output();

  protected readonly t = injectTranslator();
  protected readonly fullName = fullName;
  protected readonly outcomeWords = outcomeWords;
  protected readonly now = toSignal(interval(250).pipe(map(() => Date.now())), { initialValue: Date.now() });
  protected readonly leftSide = computed<Side>(() => (this.match().swapped ? 'b' : 'a'));
  protected readonly score = computed(() => tally(asScorable(this.match())));
  /** No two matches on a device begin at the same moment. */
  protected readonly gameKey = computed(() =>
    [this.match().entries[0]?.at, this.score().games.length, this.score().underWay?.ruleSet].join(),
  );
  protected readonly winner = computed(() => leadingSide(this.score().points));
  protected readonly tiedAtTarget = computed(
    () => !this.winner() && this.score().points.a >= this.match().choices.target,
  );

  constructor() {
    // A game can end from the foot of a long checker, and the next step is at the top.
    const stage = computed(() => `${this.score().games.length} ${!!this.score().underWay}`);
    effect(() => {
      stage();
      scrollTo(0, 0);
    });
  }
}
