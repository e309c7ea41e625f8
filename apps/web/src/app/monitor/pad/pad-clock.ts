import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { clockPhase, type Clock } from '@plunge/tournament/clock';
import { injectTranslator } from '../../ui/language';

/** No desk starts this clock, so while it stands still the monitor is asked to. */
@Component({
  selector: 'pc-pad-clock',
  template: `
    @if (phase() === 'ready' || phase() === 'paused') {
      <div class="notice warn stack tight">
        <p class="small">{{ t(phase() === 'ready' ? 'pad.waitForWord' : 'pad.isPaused') }}</p>
        <button type="button" class="button primary" (click)="started.emit()">
          {{ t(phase() === 'ready' ? 'pad.startClock' : 'pad.resumeClock') }}
        </button>
      </div>
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PadClock {
  protected readonly t = injectTranslator();
  readonly clock = input.required<Clock>();
  readonly now = input.required<number>();
  readonly started = output();

  protected readonly phase = computed(() => clockPhase(this.clock(), this.now()));
}
