import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import type { Outcome, Side } from '@plunge/rules';
import type { TimeOutAdvice } from '@plunge/scoresheet';
import { minutesAndSeconds } from '../../ui/clock-face';
import { injectTranslator } from '../../ui/language';

/** What stopping the game on the table comes to. */
export function stoppedWords(outcome: Outcome, names: Record<Side, string>): Message {
  if (outcome === 'void') return msg('scoring.stoppedVoid');
  if (outcome === 'out-of-time') return msg('scoring.stoppedSplit');
  return outcome === 'tie' ? msg('scoring.stoppedTie') : msg('scoring.stoppedWin', { team: names[outcome] });
}

/** What to do from 0:00 on. The pad below it goes on working, whatever it says. */
@Component({
  selector: 'pc-time-up',
  template: `
    @let now = advice();
    <p class="name">
      <b>{{ t('scoring.roundOver') }}</b>
      @switch (now.kind) {
        @case ('play-on') {
          {{ t(begun() ? 'scoring.playOn' : 'scoring.playOnIfDealt') }}
          <b class="overtime" role="timer">{{ t('scoring.overtime', { time: overtime() }) }}</b>
        }
        @case ('stop') {
          {{ t(begun() ? 'scoring.stopNow' : 'scoring.stopIfGoing') }}
          {{ stopped() }}
        }
        @case ('submit') {
          {{ t('scoring.dealNoMore') }}
        }
      }
    </p>
    @if (now.kind === 'stop') {
      <button type="button" class="button" [class.primary]="begun()" (click)="finished.emit(now.outcome)">
        {{ t('scoring.stopGame') }}
      </button>
    }
  `,
  styles: `
    .overtime {
      white-space: nowrap;
    }
  `,
  host: { class: 'notice warn stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimeUp {
  protected readonly t = injectTranslator();
  readonly advice = input.required<TimeOutAdvice>();
  readonly names = input.required<Record<Side, string>>();
  /** A move of this game has been recorded. Until then the phone cannot know whether it was dealt. */
  readonly begun = input.required<boolean>();
  readonly finished = output<Outcome>();

  protected readonly overtime = computed(() => {
    const advice = this.advice();
    return advice.kind === 'play-on' ? minutesAndSeconds(advice.secondsLeft * 1000) : '';
  });
  protected readonly stopped = computed(() => {
    const advice = this.advice();
    return advice.kind === 'stop' ? this.t(stoppedWords(advice.outcome, this.names())) : '';
  });
}
