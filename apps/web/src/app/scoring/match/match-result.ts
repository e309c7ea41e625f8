import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { other, type Points, type Side } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { SideMark } from '../../ui/side-mark';
import { leadingSide } from './match-words';

/** The result, large enough to read from across the table. Names are whole here, as the teams are to check them. */
@Component({
  selector: 'pc-match-result',
  imports: [SideMark],
  template: `
    @for (side of sides(); track side) {
      <p class="team" [class]="'side-' + side" [class.winner]="side === winner()">
        <span class="name"><pc-side-mark [side]="side" /> {{ names()[side] }}</span>
        <span class="screen-reader">: </span>
        <span class="display points">{{ points()[side] }}</span>
        <span class="verdict">{{ verdict(side) }}</span>
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.5rem;
    }
    .team {
      display: grid;
      grid-template-rows: 1fr auto auto;
      padding: 0.9rem 0.5rem 0.7rem;
      border: 3px solid transparent;
      border-radius: var(--radius-large);
      background: var(--side-wash);
      text-align: center;
    }
    .winner {
      border-color: var(--side);
    }
    .name {
      font-size: 1.1rem;
      font-weight: 700;
      line-height: 1.2;
    }
    .points {
      color: var(--side);
      font-size: clamp(3.5rem, 20vw, 6rem);
    }
    .verdict {
      min-height: 1.45em;
      font-weight: 700;
      letter-spacing: 0.06em;
      text-transform: uppercase;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchResult {
  readonly names = input.required<Record<Side, string>>();
  readonly points = input.required<Points>();
  /** Who won the deciding game of a tied match. */
  readonly decider = input<Side>();
  /** Nobody has won yet, whatever the points. */
  readonly open = input(false);
  readonly left = input<Side>('a');

  protected readonly t = injectTranslator();
  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly winner = computed(() =>
    this.open() ? undefined : (leadingSide(this.points()) ?? this.decider()),
  );

  protected verdict(side: Side): string {
    if (this.open()) return '';
    if (!this.winner()) return this.t('games.tie');
    return side === this.winner() ? this.t('scoring.winner') : '';
  }
}
