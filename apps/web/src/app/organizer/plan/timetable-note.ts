import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ServerTime } from '../../connection/server-time';
import { timeOfDay } from '../../ui/time-of-day';
import { OpenEvent } from '../event/open-event';

/** The way to the planner before the day begins, and what the timetable has next once there is one. */
@Component({
  selector: 'pc-timetable-note',
  imports: [RouterLink],
  template: `
    @if (next(); as line) {
      <p class="soft name">
        Next on the <a [routerLink]="event.link('settings/plan')">timetable</a>: {{ line }}
      </p>
    } @else if (offersPlanner()) {
      <p class="notice">
        Short of time, tables or card sets? The planner finds a format and a timetable that fit.
        <a [routerLink]="event.link('settings/plan')">Plan the day</a>
      </p>
    }
  `,
  host: { '[hidden]': '!next() && !offersPlanner()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableNote {
  /** Nothing has been paired yet. */
  readonly fresh = input.required<boolean>();

  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  private readonly slot = computed(() => this.event.timetable().find(({ at }) => at > this.time.now()));
  protected readonly offersPlanner = computed(() => this.fresh() && this.event.timetable().length === 0);
  protected readonly next = computed(() => {
    const slot = this.slot();
    return slot && `${slot.title} at ${timeOfDay(slot.at, this.event.details()?.timeZone ?? 'UTC')}`;
  });
}
