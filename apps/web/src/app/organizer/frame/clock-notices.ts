import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { ClockAction } from '@plunge/contracts';
import { tableClock } from '@plunge/tournament';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

/** Well beyond any error in a screen's idea of the server's time. */
const STUCK_MS = 10_000;

function span(ms: number): Message {
  const minutes = Math.round(ms / 60_000);
  if (ms < 90_000) return msg('frame.seconds', { count: Math.round(ms / 1000) });
  return minutes < 120
    ? msg('frame.minutes', { count: minutes })
    : msg('frame.hours', { count: Math.round(minutes / 60) });
}

/** Above every screen: clocks that are held or stuck, or that ran on while the console was off. */
@Component({
  selector: 'pc-clock-notices',
  imports: [Refusal],
  template: `
    @if (missed(); as time) {
      <div class="notice warn row">
        <p class="grow" role="status">
          <strong>{{ t('frame.clock.missed', { time }) }}</strong>
          {{ t('frame.clock.missedAdvice') }}
        </p>
        <button type="button" class="button compact primary" (click)="act({ action: 'give-back' })">
          {{ t('frame.clock.giveBack') }}
        </button>
        <button type="button" class="button compact" (click)="act({ action: 'let-pass' })">
          {{ t('frame.clock.letPass') }}
        </button>
      </div>
    }
    @if (held()) {
      <div class="notice warn row">
        <p class="grow" role="status">
          <strong>{{ anyRuns() ? t('frame.clock.somePaused') : t('frame.clock.allPaused') }}</strong>
          {{ t('frame.clock.resumeEffect') }}
        </p>
        <button type="button" class="button compact primary" (click)="act({ action: 'resume-all' })">
          {{ t('frame.clock.resumeAll') }}
        </button>
      </div>
    }
    @if (stuck().length) {
      <div class="notice warn row">
        <p class="grow" role="status">
          <strong>{{ t('frame.clock.stuck') }}</strong> {{ t('frame.clock.stuckCause') }}
        </p>
        <button
          type="button"
          class="button compact primary"
          (click)="act({ action: 'resume', roundIds: stuck() })"
        >
          {{ t('frame.clock.unstick') }}
        </button>
      </div>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'stack tight', '[hidden]': '!missed() && !held() && !stuck().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClockNotices {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();

  private readonly clocks = computed(() =>
    this.event.matches().flatMap((match) => {
      const round = this.event.round(match.roundId);
      return round && match.b !== null && !match.result && match.wave <= round.wave
        ? { ...tableClock(match, round), roundId: round.id }
        : [];
    }),
  );
  protected readonly held = computed(() => this.clocks().some(({ held }) => held));
  protected readonly anyRuns = computed(() =>
    this.clocks().some(({ runningSince }) => runningSince !== null),
  );
  /** The server corrects for a change of its own clock. This is for an event that came from a computer whose clock was ahead. */
  protected readonly stuck = computed(() => {
    const ahead = this.clocks().filter(
      ({ runningSince }) => (runningSince ?? 0) > this.time.now() + STUCK_MS,
    );
    return [...new Set(ahead.map(({ roundId }) => roundId))];
  });
  protected readonly missed = computed(() => {
    const ms = Math.max(0, ...this.clocks().map(({ missed = 0 }) => missed));
    return ms > 0 ? span(ms) : undefined;
  });

  protected act(action: ClockAction): void {
    void this.attempt.run(() => this.event.ask('POST ~/clock', { body: action }));
  }
}
