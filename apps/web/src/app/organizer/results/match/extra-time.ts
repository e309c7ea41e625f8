import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { ClockAction, DeskMatch } from '@plunge/contracts';
import { secondsOver, tableClock, timeLeft } from '@plunge/tournament';
import { ServerTime } from '../../../connection/server-time';
import { minutesAndSeconds } from '../../../ui/clock-face';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

/** More time for one table, while its match is being played against the clock. */
@Component({
  selector: 'pc-extra-time',
  imports: [Refusal],
  template: `
    <div class="row tight" role="group" [attr.aria-label]="t('results.extraTime')">
      <p class="grow small">
        {{ t('results.timeLeft', { time: left() }) }} <span role="status">{{ extra() }}</span>
      </p>
      <div class="row tight">
        @for (minutes of [1, 5]; track minutes) {
          <button
            type="button"
            class="button compact"
            [attr.aria-disabled]="attempt.busy()"
            (click)="add(minutes)"
          >
            {{ t('results.addMinutes', { minutes }) }}
          </button>
        }
        @if (match().extraSeconds) {
          <button type="button" class="button compact" [attr.aria-disabled]="attempt.busy()" (click)="set(0)">
            {{ t('results.noExtra') }}
          </button>
        }
      </div>
      <pc-refusal [of]="attempt" />
    </div>
  `,
  styles: `
    p.grow {
      flex-basis: 8rem;
    }
  `,
  host: { '[hidden]': '!clock()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExtraTime {
  protected readonly t = injectTranslator();
  readonly match = input.required<DeskMatch>();

  private readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();

  protected readonly clock = computed(() => {
    const round = this.event.round(this.match().roundId);
    return round?.target === null && !this.match().result ? tableClock(this.match(), round) : undefined;
  });
  private readonly msLeft = computed(() => {
    const clock = this.clock();
    return clock ? timeLeft(clock, this.time.now()) : 0;
  });
  protected readonly left = computed(() => minutesAndSeconds(this.msLeft()));
  protected readonly extra = computed(() => {
    const { extraSeconds } = this.match();
    return extraSeconds
      ? this.t('results.includesExtra', { time: minutesAndSeconds(extraSeconds * 1000) })
      : '';
  });

  /** After 0:00 the minutes count from now, or the table would not see them. */
  protected add(minutes: number): void {
    const clock = this.clock();
    const over = clock ? secondsOver(clock, this.time.read()) : 0;
    this.set(this.match().extraSeconds + minutes * 60 + over);
  }

  protected set(seconds: number): void {
    const action: ClockAction = { action: 'extra-time', matchId: this.match().id, seconds };
    void this.attempt.run(() => this.event.ask('POST ~/clock', { body: action }));
  }
}
