import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Outcome, Side } from '@plunge/rules';
import type { TimeOutAdvice } from '@plunge/scoresheet';
import { minutesAndSeconds } from '../../ui/clock-face';

/** What stopping the game on the table comes to, as the end of a sentence. */
export function stoppedWords(outcome: Outcome, names: Record<Side, string>): string {
  if (outcome === 'void') return 'it is undecided, so nobody scores';
  if (outcome === 'out-of-time') return 'it is undecided, so each team gets 5';
  return `it is already decided, and counts as ${outcome === 'tie' ? 'a tie' : `a win for ${names[outcome]}`}`;
}

/** The coach's line from 0:00 on. The pad below it goes on working, whatever it says. */
@Component({
  selector: 'pc-time-up',
  template: `
    @let now = advice();
    <p class="name">
      <b>Time is up.</b>
      @switch (now.kind) {
        @case ('play-on') {
          {{ begun() ? 'Let them finish this game' : 'If this game is already dealt, let them finish it' }},
          and deal no more. <b class="overtime" role="timer">{{ overtime() }} left.</b>
        }
        @case ('stop') {
          {{
            begun() ? 'Stop this game:' : 'If this game had ended, tap how. If it is still going, stop it:'
          }}
          {{ stopped() }}.
        }
        @case ('submit') {
          Deal no more games, and finish the match.
        }
      }
    </p>
    @if (now.kind === 'stop') {
      <button type="button" class="button" [class.primary]="begun()" (click)="finished.emit(now.outcome)">
        Stop the game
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
    return advice.kind === 'stop' ? stoppedWords(advice.outcome, this.names()) : '';
  });
}
