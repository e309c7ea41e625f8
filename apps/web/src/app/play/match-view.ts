import { ChangeDetectionStrategy, Component, computed, effect, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fullName, type Side } from '@plunge/rules';
import { tally, timeOutAdvice, type Tap } from '@plunge/scoresheet';
import { clockPhase } from '@plunge/tournament/clock';
import { interval, map } from 'rxjs';
import { ClockFace } from '../ui/clock-face';
import { injectTranslator } from '../ui/language';
import { GamePad } from '../scoring/game-pad';
import { GamesSoFar } from '../scoring/match/games-so-far';
import { MatchResult } from '../scoring/match/match-result';
import { leadingSide, outcomeWords } from '../scoring/match/match-words';
import { ScoreBoard } from '../scoring/match/score-board';
import { secondsLeft } from '../scoring/match/seconds-left';
import { TimeUp } from '../scoring/match/time-up';
import { UndoButton } from '../scoring/match/undo-button';
import { GamePicker } from './game-picker';
import { asScorable, type TableMatch } from './table-match';

@Component({
  selector: 'pc-match-view',
  imports: [ClockFace, GamePad, GamePicker, GamesSoFar, MatchResult, ScoreBoard, TimeUp, UndoButton],
  templateUrl: './match-view.html',
  styleUrl: './match-view.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchView {
  readonly match = input.required<TableMatch>();
  readonly tapped = output<Tap>();
  /** Whether a round's clock is to run. */
  readonly clockSet = output<boolean>();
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
    [this.match().entries[0]?.at, this.score().games.length, this.score().onTable?.ruleSet.id].join(),
  );
  protected readonly phase = computed(() => {
    const clock = this.match().round?.clock;
    return clock && clockPhase(clock, this.now());
  });
  protected readonly advice = computed(() => {
    const { format } = asScorable(this.match());
    return timeOutAdvice(
      this.score(),
      format,
      secondsLeft(format, this.match().round?.clock, this.now()) ?? 1,
    );
  });
  /** A round is over once the game that was under way at 0:00 is in, or when the teams end it. */
  protected readonly over = computed(
    () => this.score().over || this.score().submitted || this.advice()?.kind === 'submit',
  );
  /** A round comes back to its first game with the cards shuffled. */
  protected readonly shuffles = computed(() => {
    const { games, underWay } = this.score();
    return (
      !underWay && games.length > 0 && games.length % asScorable(this.match()).format.rotation.length === 0
    );
  });
  protected readonly winner = computed(() => leadingSide(this.score().points));
  protected readonly tiedAtTarget = computed(
    () => !this.winner() && this.score().points.a >= this.match().choices.target,
  );

  constructor() {
    // A game can end from the foot of a long checker, and the next step is at the top.
    const stage = computed(() => `${this.score().games.length} ${!!this.score().onTable} ${this.over()}`);
    effect(() => {
      stage();
      scrollTo(0, 0);
    });
  }
}
