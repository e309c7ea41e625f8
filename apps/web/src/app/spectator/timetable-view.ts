import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { PublicEventView, Slot } from '@plunge/contracts';
import { endOf } from '@plunge/tournament';
import { ServerTime } from '../connection/server-time';
import { clockName } from '../ui/clock-name';
import { timeOfDay } from '../ui/time-of-day';

@Component({
  selector: 'pc-timetable-view',
  template: `
    @if (outdated()) {
      <p class="notice warn">
        The day has changed since this timetable was made, so times that no longer hold are left out.
      </p>
    }
    <div class="card">
      <table class="table" aria-label="Timetable">
        <thead>
          <tr>
            <th class="when">Planned for</th>
            <th>What</th>
            <th class="number">Minutes</th>
          </tr>
        </thead>
        <tbody>
          @for (row of rows(); track $index) {
            <tr [attr.aria-current]="row.time && isNow(row) ? 'time' : null">
              <td class="when">
                @if (row.time) {
                  <span class="display">{{ row.time }}</span> <small class="soft">{{ row.day }}</small>
                } @else {
                  <span class="soft">Changed</span>
                }
              </td>
              <th scope="row" class="name">
                {{ row.title }} <small class="soft">{{ row.clock }}</small>
              </th>
              <td class="number soft">{{ row.minutes }}</td>
            </tr>
          }
        </tbody>
      </table>
    </div>
    <p class="soft small">
      Times are those of the event ({{ event().timeZone.replaceAll('_', ' ') }}). The day may run early or
      late.
    </p>
  `,
  styles: `
    .card {
      padding: 0.25rem 0.5rem;
    }
    .when {
      width: 6.5rem;
    }
    small {
      display: block;
    }
    [aria-current] {
      background: var(--accent-wash);
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableView {
  readonly event = input.required<PublicEventView>();

  private readonly time = inject(ServerTime);
  protected readonly rows = computed(() => {
    const { timetable, timeZone, outdatedFrom, divisions } = this.event();
    const dates = new Intl.DateTimeFormat('en-US', { month: 'long', day: 'numeric', timeZone });
    const days = timetable.map(({ at }) => dates.format(at));
    return timetable.map((slot, index) => ({
      ...slot,
      clock: clockName(slot, divisions),
      time: slot.at < (outdatedFrom ?? Infinity) ? timeOfDay(slot.at, timeZone) : '',
      day: days[index] === days[index - 1] ? '' : days[index],
    }));
  });
  protected readonly outdated = computed(() => this.rows().some(({ time }) => !time));

  protected isNow(slot: Slot): boolean {
    return slot.at <= this.time.now() && this.time.now() < endOf([slot]);
  }
}
