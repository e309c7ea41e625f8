import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { clockPhase } from '@plunge/tournament';
import { ServerTime } from '../../connection/server-time';
import { timeOfDay } from '../../ui/time-of-day';
import { OpenEvent } from '../event/open-event';

/** What the timetable has next. */
@Component({
  selector: 'pc-timetable-note',
  imports: [RouterLink],
  template: `
    @if (next(); as line) {
      <p class="soft name">
        Next on the <a [routerLink]="event.link('settings/plan')">timetable</a>: {{ line }}
      </p>
    }
  `,
  host: { '[hidden]': '!next()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableNote {
  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  /** The latest round to have begun. A day that runs early has left its line behind, whatever the hour. */
  private readonly begun = computed(() => {
    const numbers = this.event.matches().flatMap(({ roundId, b, result }) => {
      const round = this.event.round(roundId);
      if (!round?.published) return [];
      const started =
        clockPhase(round.clock, this.time.read()) !== 'ready' || (b !== null && result !== null);
      return started ? round.number : round.number - 1;
    });
    return Math.max(0, ...new Set(numbers));
  });
  private readonly slot = computed(() => {
    const timetable = this.event.timetable();
    const reached = timetable.findIndex(({ round }) => round === this.begun());
    return timetable.slice(reached + 1).find(({ at }) => at > this.time.now());
  });
  protected readonly next = computed(() => {
    const slot = this.slot();
    return slot && `${slot.title} at ${timeOfDay(slot.at, this.event.timeZone())}`;
  });
}
