import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { MatchResult } from '@plunge/contracts';
import { joined } from '@plunge/i18n';
import { findRuleSet, SIDES, type Side } from '@plunge/rules';
import { lastRating, tally, timeOutAdvice, type Sheet, type Tap } from '@plunge/scoresheet';
import type { Clock } from '@plunge/tournament/clock';
import { GamePad } from '../../scoring/game-pad';
import { GamesSoFar } from '../../scoring/match/games-so-far';
import { gameName } from '../../scoring/match/match-words';
import { ScoreBoard } from '../../scoring/match/score-board';
import { UndoButton } from '../../scoring/match/undo-button';
import { ClockFace } from '../../ui/clock-face';
import { injectTranslator } from '../../ui/language';
import { shortNames } from '../../ui/short-names';
import { teamNames } from './table-matches';
import { ratingWords } from './rating-words';
import { RatingsForm } from './ratings-form';
import { ResultCheck } from './result-check';
import { secondsLeft } from '../../scoring/match/seconds-left';
import { TimeUp } from '../../scoring/match/time-up';

/** One match, from its first game to the ratings. It shows a sheet and reports taps, so practice uses it unchanged. */
@Component({
  selector: 'pc-match-console',
  imports: [ClockFace, GamePad, GamesSoFar, RatingsForm, ResultCheck, ScoreBoard, TimeUp, UndoButton],
  templateUrl: './match-console.html',
  styleUrl: './match-console.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchConsole {
  protected readonly t = injectTranslator();
  readonly sheet = input.required<Sheet>();
  /** As the desk has them now, in case one has been renamed since the sheet was begun. */
  readonly teams = input<Sheet['teams']>();
  readonly clock = input.required<Clock | undefined>();
  readonly now = input.required<number>();
  readonly left = input.required<Side>();
  readonly selfScored = input.required<boolean>();
  /** Whether this phone may still withdraw a result that it has submitted. */
  readonly mendable = input(true);
  /** The result that stands at the desk, once this sheet can no longer change it. */
  readonly ruled = input<MatchResult>();
  /** Whether compliments can be typed. If not, the parent gives its own `[compliments]`. */
  readonly typing = input(true);
  readonly tapped = output<Tap>();

  protected readonly score = computed(() => tally(this.sheet()));
  protected readonly names = computed(() => teamNames({ teams: this.teams() ?? this.sheet().teams }), {
    equal: (one, other) => one.a === other.a && one.b === other.b,
  });
  protected readonly short = computed(() => shortNames(this.names()));
  protected readonly gameTitle = computed(() => {
    const game = this.score().onTable;
    return game ? this.t(joined([gameName(game.ruleSet.id)])) : '';
  });
  protected readonly gameNumber = computed(() => this.score().games.length + 1);
  private readonly submitted = computed(() => this.score().submitted);

  protected readonly seconds = computed(() => secondsLeft(this.sheet().format, this.clock(), this.now()));
  protected readonly advice = computed(() =>
    timeOutAdvice(this.score(), this.sheet().format, this.seconds() ?? 1),
  );
  private readonly lastGameIn = computed(() => this.advice()?.kind === 'submit');

  /** Whether the monitor has turned to the result. It comes by itself once the last game is in. */
  protected readonly finishing = linkedSignal({
    source: () => [this.lastGameIn(), this.submitted()] as const,
    computation: ([lastGameIn]) => lastGameIn,
  });
  protected readonly stage = computed(() => {
    if (this.submitted()) return 'rating';
    if (this.score().underWay?.deciding) return 'playing';
    return this.finishing() || this.score().over ? 'result' : 'playing';
  });

  /** A forfeit and a void match have none. */
  protected readonly points = computed(() => {
    const ruled = this.ruled();
    if (!ruled || !this.submitted()) return this.score().points;
    return ruled.kind === 'played' ? ruled.points : undefined;
  });

  protected readonly overruled = computed(() =>
    SIDES.some((side) => this.points()?.[side] !== this.score().points[side]),
  );

  protected readonly lastRating = computed(() =>
    this.submitted() && !this.selfScored() ? lastRating(this.sheet().entries)[0] : undefined,
  );
  protected readonly undoWords = computed(() => {
    const rating = this.lastRating();
    if (rating) return this.t(ratingWords(rating, shortNames(this.names(), 20)));
    return this.submitted() && !this.mendable() ? '' : undefined;
  });

  protected readonly following = computed(() => {
    const { rotation } = this.sheet().format;
    const place = this.gameNumber() % rotation.length;
    const next = findRuleSet(rotation[place] ?? '');
    return (
      next && this.t(place === 0 ? 'monitor.shuffleThen' : 'monitor.nextGame', { game: gameName(next.id) })
    );
  });

  constructor() {
    // A checker lies well down the page, and what comes after it starts at the top.
    effect(() => {
      this.gameNumber();
      this.stage();
      scrollTo(0, 0);
    });
  }

  rate(tap: Tap): void {
    if (!this.score().ratable) this.tapped.emit({ kind: 'monitor' });
    this.tapped.emit(tap);
  }

  protected undo(): void {
    this.tapped.emit({ kind: 'undo' });
    scrollTo(0, 0);
  }
}
