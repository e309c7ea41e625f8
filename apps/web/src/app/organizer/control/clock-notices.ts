import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { ClockAction } from '@plunge/contracts';
import { counted } from '../../ui/wording';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';
import { tableClock } from './table-clock';

function span(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (ms < 90_000) return counted(Math.round(ms / 1000), 'second');
  return minutes < 120 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour');
}

/** Above every screen: clocks that are held, or that ran on while the console was off. */
@Component({
  selector: 'pc-clock-notices',
  imports: [Refusal],
  template: `
    @if (missed(); as time) {
      <div class="notice warn row">
        <p class="grow" role="status">
          <strong>The console was off or asleep for {{ time }}, and the clock ran on.</strong>
          If the tables stopped playing, give them the time back.
        </p>
        <button type="button" class="button compact primary" (click)="act({ action: 'give-back' })">
          Give the time back
        </button>
        <button type="button" class="button compact" (click)="act({ action: 'let-pass' })">
          They played on
        </button>
      </div>
    }
    @if (held()) {
      <div class="notice warn row">
        <p class="grow" role="status">
          <strong>Every clock is paused.</strong> Resuming starts only those that were running.
        </p>
        <button type="button" class="button compact primary" (click)="act({ action: 'resume-all' })">
          Resume all
        </button>
      </div>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'stack tight', '[hidden]': '!missed() && !held()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClockNotices {
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  private readonly clocks = computed(() =>
    this.event.matches().flatMap((match) => {
      const round = this.event.round(match.roundId);
      return round && match.b !== null && !match.result ? tableClock(match, round) : [];
    }),
  );
  protected readonly held = computed(() => this.clocks().some(({ held }) => held));
  protected readonly missed = computed(() => {
    const ms = Math.max(0, ...this.clocks().map(({ missed = 0 }) => missed));
    return ms > 0 ? span(ms) : '';
  });

  protected act(action: ClockAction): void {
    void this.attempt.run(() => this.event.ask('POST', '/clock', action));
  }
}
