import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Slot } from '@plunge/contracts';
import { ServerTime } from '../connection/server-time';
import { timeOfDay } from '../ui/time-of-day';

@Component({
  selector: 'pc-timetable-view',
  template: `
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
            <tr [attr.aria-current]="$index === now() ? 'time' : null">
              <td class="when">
                <span class="display">{{ row.time }}</span> <small class="soft">{{ row.day }}</small>
              </td>
              <th scope="row" class="name">{{ row.title }}</th>
              <td class="number soft">{{ row.minutes }}</td>
            </tr>
          }
        </tbody>
      </table>
    </div>
    <p class="soft small">
      Times are those of the event ({{ timeZone().replaceAll('_', ' ') }}). The day may run early or late.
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
  readonly slots = input.required<Slot[]>();
  readonly timeZone = input.required<string>();

  private readonly time = inject(ServerTime);
  protected readonly now = computed(() =>
    this.slots().findLastIndex(
      ({ at, minutes }) => at <= this.time.now() && this.time.now() < at + minutes * 60_000,
    ),
  );
  protected readonly rows = computed(() => {
    const dates = new Intl.DateTimeFormat('en-US', {
      month: 'long',
      day: 'numeric',
      timeZone: this.timeZone(),
    });
    const days = this.slots().map(({ at }) => dates.format(at));
    return this.slots().map((slot, index) => ({
      ...slot,
      time: timeOfDay(slot.at, this.timeZone()),
      day: days[index] === days[index - 1] ? '' : days[index],
    }));
  });
}
