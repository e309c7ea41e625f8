import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import { splitsAtTime, tally, tallyIfStopped, type Sheet, type Tap } from '@plunge/scoresheet';
import { GamesSoFar } from '../../scoring/match/games-so-far';
import { MatchResult } from '../../scoring/match/match-result';
import { gameName } from '../../scoring/match/match-words';
import { injectTranslator } from '../../ui/language';
import { shortNames } from '../../ui/short-names';
import { stoppedWords } from '../../scoring/match/time-up';

/** The result as it would be submitted, to turn around and show the teams. */
@Component({
  selector: 'pc-result-check',
  imports: [GamesSoFar, MatchResult],
  template: `
    <h2 class="centred">
      {{ selfScored() ? t('monitor.bothRight') : t('monitor.showBoth') }}
    </h2>
    <pc-match-result
      [names]="names()"
      [points]="final().points"
      [left]="left()"
      [decider]="final().decider"
      [open]="!!unreached()"
    />
    @if (closingWords(); as words) {
      <p class="notice warn name">{{ words }}</p>
    }
    @if (maySplit()) {
      <button type="button" class="button" (click)="tapped.emit({ kind: 'outcome', outcome: 'out-of-time' })">
        {{ t('monitor.split') }}
      </button>
    }
    @if (unreached(); as target) {
      <p class="notice warn">
        @let unreachedWords = t.parts('monitor.unreached', { target });
        {{ unreachedWords[0] }}<b>{{ unreachedWords[1] }}</b
        >{{ unreachedWords[2] }}
      </p>
      <button type="button" class="button" (click)="endedEarly.set(true)">{{ t('monitor.endEarly') }}</button>
    } @else if (final().decidingGame; as game) {
      <p class="notice">
        {{ t('monitor.needsWinner', { game: gameName(game.id) }) }}
      </p>
      <button type="button" class="button primary large" (click)="tapped.emit({ kind: 'decide' })">
        {{ t('monitor.playDecider') }}
      </button>
    } @else if (selfScored()) {
      <div class="halves">
        @for (side of sides(); track side) {
          <button
            type="button"
            class="button large name"
            [class]="'side-' + side"
            [attr.aria-pressed]="agreed()[side]"
            (click)="agree(side)"
          >
            {{ t('monitor.agree', { team: short()[side] }) }}
          </button>
        }
      </div>
    }
    <button
      type="button"
      class="button primary large"
      [hidden]="unreached() || final().decidingGame"
      [disabled]="!confirmed()"
      (click)="tapped.emit({ kind: 'submit', selfScored: selfScored() })"
    >
      {{ t('monitor.submit') }}
    </button>
    @if (score().games.length > 0) {
      <pc-games-so-far
        class="card slim"
        [games]="score().games"
        [uncounted]="score().uncounted.length"
        [names]="names()"
        [left]="left()"
        (amended)="tapped.emit({ kind: 'amend', game: $event.game, outcome: $event.outcome })"
      />
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultCheck {
  protected readonly t = injectTranslator();
  readonly sheet = input.required<Sheet>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input.required<Side>();
  readonly selfScored = input.required<boolean>();
  /** On the round clock, if there is one. */
  readonly seconds = input.required<number | undefined>();
  readonly tapped = output<Tap>();

  protected readonly gameName = gameName;
  protected readonly short = computed(() => shortNames(this.names()));
  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly score = computed(() => tally(this.sheet()));

  /** A game still under way is stopped only on submitting, so that going back finds it as it was. */
  protected readonly final = computed(() => tallyIfStopped(this.sheet(), this.seconds()));
  private readonly stoppedGame = computed(() => this.score().underWay && this.final().games.at(-1));
  protected readonly closingWords = computed(() => {
    const game = this.stoppedGame();
    return (
      game &&
      this.t('monitor.notPlayedOut', {
        game: gameName(game.ruleSet),
        outcome: stoppedWords(game.outcome, this.short()),
      })
    );
  });
  /** A phone that is offline may not have heard that the clock was started, or cut short. */
  protected readonly maySplit = computed(
    () => this.stoppedGame()?.outcome === 'void' && splitsAtTime(this.sheet().format),
  );

  protected readonly endedEarly = linkedSignal({ source: this.sheet, computation: () => false });
  /** The target of a race that nobody has won, until the monitor says that it ends here. */
  protected readonly unreached = computed(() => {
    const { ending } = this.sheet().format;
    return ending.kind === 'race' && !this.final().over && !this.endedEarly() ? ending.target : undefined;
  });

  /** Any change to the sheet needs agreeing to afresh. */
  protected readonly agreed = linkedSignal({
    source: this.sheet,
    computation: () => ({ a: false, b: false }),
  });
  protected readonly confirmed = computed(() => !this.selfScored() || (this.agreed().a && this.agreed().b));

  protected agree(side: Side): void {
    this.agreed.update((agreed) => ({ ...agreed, [side]: !agreed[side] }));
  }
}
