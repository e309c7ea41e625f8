import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import type { Sheet } from '@plunge/scoresheet';
import { gameName } from '../../scoring/match/match-words';
import { injectTranslator } from '../../ui/language';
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
    <h2>{{ t('monitor.areHere') }}</h2>
    <div class="halves">
      @for (side of sides(); track side) {
        <p class="seat name" [class]="'side-' + side">
          <span class="eyebrow">{{ t($first ? 'monitor.onLeft' : 'monitor.onRight') }}</span>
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
      {{ t('monitor.start') }}
    </button>
    <div class="halves">
      <button type="button" class="button" (click)="left.set(sides()[1])">{{ t('monitor.swap') }}</button>
      <button type="button" class="button" (click)="missing.emit()">{{ t('monitor.teamMissing') }}</button>
    </div>
    <button type="button" class="button quiet" (click)="confirmed.emit({ left: left(), selfScored: true })">
      {{ t('monitor.noMonitor') }}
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
  protected readonly t = injectTranslator();
  readonly match = input.required<Pick<Sheet, 'teams' | 'toss' | 'format'>>();
  readonly confirmed = output<Seats>();
  readonly missing = output();

  protected readonly left = signal<Side>('a');
  protected readonly sides = computed(() => [this.left(), other(this.left())] as const);
  protected readonly plan = computed(() => {
    const { teams, toss, format } = this.match();
    const { ending, rotation } = format;
    const start = { team: teams[toss].name, game: gameName(rotation[0] ?? '') };
    return ending.kind === 'timed'
      ? this.t('monitor.planTimed', { ...start, minutes: ending.minutes })
      : this.t('monitor.planTarget', { ...start, target: ending.target });
  });

  constructor() {
    // The last match's ratings left the page scrolled to its foot.
    scrollTo(0, 0);
  }
}
