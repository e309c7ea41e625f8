import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import { outcomeIfStopped, record, tally, type Sheet, type Tap } from '@plunge/scoresheet';
import { GamesSoFar } from '../../scoring/match/games-so-far';
import { MatchResult } from '../../scoring/match/match-result';
import { gameName } from '../../scoring/match/match-words';
import { shortNames } from '../../ui/short-names';
import { stoppedWords } from './time-up';

/** The result as it would be submitted, to turn round and show the teams. */
@Component({
  selector: 'pc-result-check',
  imports: [GamesSoFar, MatchResult],
  template: `
    <h2 class="centred">
      {{ selfScored() ? 'Both teams: is this right?' : 'Show this to both teams' }}
    </h2>
    <pc-match-result
      [names]="names()"
      [points]="final().points"
      [left]="left()"
      [decider]="final().decider"
    />
    @if (closingWords(); as words) {
      <p class="notice warn name">{{ words }}</p>
    }
    @if (final().decidingGame; as game) {
      <p class="notice">
        This match needs a winner. One more game of {{ game.name }} decides it, for no points.
      </p>
      <button type="button" class="button primary large" (click)="close({ kind: 'decide' })">
        Play the deciding game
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
            {{ short()[side] }}: we agree
          </button>
        }
      </div>
    }
    <button
      type="button"
      class="button primary large"
      [hidden]="final().decidingGame"
      [disabled]="!confirmed()"
      (click)="close({ kind: 'submit', selfScored: selfScored() })"
    >
      Submit the result
    </button>
    @if (score().games.length > 0) {
      <pc-games-so-far
        class="card slim"
        [games]="score().games"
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
  readonly sheet = input.required<Sheet>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input.required<Side>();
  readonly selfScored = input.required<boolean>();
  readonly tapped = output<Tap>();

  protected readonly short = computed(() => shortNames(this.names()));
  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly score = computed(() => tally(this.sheet()));

  /** A game still under way is closed only on submitting, so that going back finds it as it was. */
  private readonly closing = computed(() =>
    this.score().underWay
      ? ({ kind: 'outcome', outcome: outcomeIfStopped(this.score(), this.sheet().format) } as const)
      : undefined,
  );
  protected readonly final = computed(() => {
    const closing = this.closing();
    return closing ? tally(record(this.sheet(), closing, { newId: () => 'preview', at: 0 })) : this.score();
  });
  protected readonly closingWords = computed(() => {
    const closing = this.closing();
    const name = gameName(this.score().underWay?.ruleSet ?? '');
    return closing && `${name} was not played out: ${stoppedWords(closing.outcome, this.short())}.`;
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

  protected close(tap: Tap): void {
    const closing = this.closing();
    if (closing) this.tapped.emit(closing);
    this.tapped.emit(tap);
  }
}
