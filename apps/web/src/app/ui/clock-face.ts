import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
// Importing the whole library would make a monitor's phone download the parts that only the desk uses.
import { clockPhase, timeLeft, type Clock } from '@plunge/tournament/clock';
import { injectTranslator } from './language';

const PHASE_WORDS = {
  ready: 'common.clockReady',
  paused: 'common.clockPaused',
  over: 'common.clockOver',
} as const;

/** Time left as 17:59. A part of a second counts as a whole, so 0:00 shows only when time is up. */
export function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The round clock, sized by its font size. A screen reader hears it change phase, and never hears it tick. */
@Component({
  selector: 'pc-clock-face',
  template: `
    <span class="display digits" role="timer" [attr.aria-label]="t('common.timeLeft')">{{ digits() }}</span>
    <span class="phase" role="status" [attr.data-left]="t('common.left')">{{ words() }}</span>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex-direction: column;
      align-items: center;
    }
    .digits {
      line-height: 1;
    }
    .phase {
      font-size: var(--phase-size, max(0.75rem, 0.25em));
      font-weight: 650;
      line-height: 1.3;
      white-space: nowrap;
    }
    /* 17:32 alone reads as a time of day. */
    .phase:empty::before {
      content: attr(data-left) / '';
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClockFace {
  protected readonly t = injectTranslator();
  readonly clock = input.required<Clock>();
  readonly now = input.required<number>();

  protected readonly digits = computed(() => minutesAndSeconds(timeLeft(this.clock(), this.now())));
  protected readonly words = computed(() => {
    const phase = clockPhase(this.clock(), this.now());
    return phase === 'running' ? '' : this.t(PHASE_WORDS[phase]);
  });
}
