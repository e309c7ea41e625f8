import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { ClockAction, DeskRound } from '@plunge/contracts';
import { clockPhase, timeLeft, type Clock, type ClockPhase } from '@plunge/tournament';
import { ServerTime } from '../../connection/server-time';
import { ClockFace } from '../../ui/clock-face';
import { OpenEvent } from '../event/open-event';
import { listed } from '../../ui/wording';

/** The most that the server adds at once. */
const MOST_SECONDS = 3600;

/** The big clock and its controls. Divisions whose clocks differ each get a face. */
@Component({
  selector: 'pc-round-clock',
  imports: [ClockFace],
  template: `
    <div class="row faces" [class.several]="faces().length > 1">
      @for (face of faces(); track $index) {
        <div>
          @if (faces().length > 1) {
            <p class="eyebrow name">{{ face.divisions }}</p>
          }
          <pc-clock-face [clock]="face.clock" [now]="time.now()" />
        </div>
      }
    </div>
    <div class="row tight" role="group" aria-label="Clock">
      @if (toggle(); as action) {
        <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="act.emit(action)">
          {{ action.action === 'pause' ? 'Pause' : 'Resume' }}
        </button>
      }
      <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="addMinute()">
        Add 1 min
      </button>
      <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="addTime(-60)">
        Take off 1 min
      </button>
    </div>
  `,
  styles: `
    .row {
      justify-content: center;
      text-align: center;
    }
    .faces {
      column-gap: 2rem;
    }
    pc-clock-face {
      font-size: clamp(4rem, 9vw, 6rem);
    }
    .several pc-clock-face {
      font-size: 3.25rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundClock {
  readonly rounds = input.required<readonly DeskRound[]>();
  readonly busy = input.required<boolean>();
  /** The screen's own button resumes the clock, so it needs no second one. */
  readonly resumedElsewhere = input.required<boolean>();
  readonly act = output<ClockAction>();

  private readonly event = inject(OpenEvent);
  protected readonly time = inject(ServerTime);

  protected readonly toggle = computed((): ClockAction | undefined => {
    const running = this.inPhase('running');
    if (running.length > 0) return { action: 'pause', roundIds: running };
    if (this.resumedElsewhere()) return undefined;
    if (this.rounds().some(({ clock }) => clock.held)) return { action: 'resume-all' };
    const paused = this.inPhase('paused');
    return paused.length > 0 ? { action: 'start', roundIds: paused } : undefined;
  });

  protected readonly faces = computed(() => {
    const faces = new Map<string, { clock: Clock; names: string[] }>();
    for (const { id, clock } of this.rounds()) {
      const key = [clock.duration, clock.spent, clock.runningSince].join();
      faces.set(key, {
        clock,
        names: [...(faces.get(key)?.names ?? []), this.event.round(id)?.division.name ?? ''],
      });
    }
    return [...faces.values()].map(({ clock, names }) => ({ clock, divisions: listed(names, 3) }));
  });

  /** After 0:00 the clock runs on unseen, so a minute added must make up for that too, or it would not show. */
  protected addMinute(): void {
    const left = Math.max(...this.rounds().map(({ clock }) => timeLeft(clock, this.time.read())));
    this.addTime(Math.min(MOST_SECONDS, 60 + Math.max(0, Math.floor(-left / 1000))));
  }

  protected addTime(seconds: number): void {
    this.act.emit({ action: 'add-time', seconds, roundIds: this.rounds().map(({ id }) => id) });
  }

  private inPhase(phase: ClockPhase): string[] {
    return this.rounds()
      .filter(({ clock }) => clockPhase(clock, this.time.now()) === phase)
      .map(({ id }) => id);
  }
}
