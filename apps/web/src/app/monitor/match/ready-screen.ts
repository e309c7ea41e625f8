import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import type { Sheet } from '@plunge/scoresheet';
import { gameName } from '../../scoring/match/match-words';
import { SideMark } from '../../ui/side-mark';

export interface Seats {
  left: Side;
  selfScored: boolean;
}

/** Before a match: are these the two teams at the table? */
@Component({
  selector: 'pc-ready-screen',
  imports: [SideMark],
  template: `
    <h2>Are these teams at your table?</h2>
    <div class="halves">
      @for (side of sides(); track side) {
        <p class="seat name" [class]="'side-' + side">
          <span class="eyebrow">On your {{ $first ? 'left' : 'right' }}</span>
          <pc-side-mark [side]="side" />
          <span class="display">{{ match().teams[side].name }}</span>
        </p>
      }
    </div>
    <p class="soft name centred">{{ plan() }}</p>
    <button
      type="button"
      class="button primary large"
      (click)="confirmed.emit({ left: left(), selfScored: false })"
    >
      Yes, start scoring
    </button>
    <div class="halves">
      <button type="button" class="button" (click)="left.set(sides()[1])">Swap sides</button>
      <button type="button" class="button" (click)="missing.emit()">A team is missing</button>
    </div>
    <button type="button" class="button quiet" (click)="confirmed.emit({ left: left(), selfScored: true })">
      No monitor? Teams score it themselves
    </button>
  `,
  styles: `
    .seat {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 0.5rem;
      min-height: 9rem;
      padding: 0.9rem 0.5rem;
      border-bottom: 5px solid var(--side);
      border-radius: var(--radius-large);
      background: var(--side-wash);
      font-size: 1.25rem;
      text-align: center;
    }
    pc-side-mark {
      font-size: 2rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReadyScreen {
  readonly match = input.required<Pick<Sheet, 'teams' | 'toss' | 'format'>>();
  readonly confirmed = output<Seats>();
  readonly missing = output();

  protected readonly left = signal<Side>('a');
  protected readonly sides = computed(() => [this.left(), other(this.left())] as const);
  protected readonly plan = computed(() => {
    const { teams, toss, format } = this.match();
    const { ending, rotation } = format;
    const length = ending.kind === 'timed' ? `${ending.minutes} minutes` : `First to ${ending.target} points`;
    return `${length}. ${teams[toss].name} won the toss. First game: ${gameName(rotation[0] ?? '')}`;
  });

  constructor() {
    // The last match's ratings left the page scrolled to its foot.
    scrollTo(0, 0);
  }
}
