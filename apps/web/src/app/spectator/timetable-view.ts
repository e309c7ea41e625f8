import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { PublicEventView, Slot } from '@plunge/contracts';
import { dated, timeOfDay } from '@plunge/i18n';
import { endOf } from '@plunge/tournament';
import { ServerTime } from '../connection/server-time';
import { clockName } from '../ui/clock-name';
import { injectTranslator } from '../ui/language';

@Component({
  selector: 'pc-timetable-view',
  template: `
    @if (outdated()) {
      <p class="notice warn">
        {{ t('spectator.outdated') }}
      </p>
    }
    <div class="card">
      <table class="table" [attr.aria-label]="t('spectator.schedule')">
        <thead>
          <tr>
            <th class="when">{{ t('spectator.plannedFor') }}</th>
            <th>{{ t('spectator.activity') }}</th>
            <th class="number">{{ t('spectator.minutes') }}</th>
          </tr>
        </thead>
        <tbody>
          @for (row of rows(); track $index) {
            <tr [attr.aria-current]="row.time && isNow(row) ? 'time' : null">
              <td class="when">
                @if (row.time) {
                  <span class="display">{{ row.time }}</span> <small class="soft">{{ row.day }}</small>
                } @else {
                  <span class="soft">{{ t('spectator.changed') }}</span>
                }
              </td>
              <th scope="row" class="name">
                {{ t.field(row, 'title') }} <small class="soft">{{ row.clock }}</small>
              </th>
              <td class="number soft">{{ row.minutes }}</td>
            </tr>
          }
        </tbody>
      </table>
    </div>
    <p class="soft small">
      {{ t('spectator.timeZone', { zone: event().timeZone.replaceAll('_', ' ') }) }}
    </p>
  `,
  styles: `
    .card {
      padding: 0.25rem 0.5rem;
    }
    .when {
      width: 6.5rem;
    }
    @media (max-width: 22rem) {
      .table :is(th, td) {
        padding-inline: 0.25rem;
      }
      .when {
        width: 5.75rem;
      }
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
  protected readonly t = injectTranslator();
  readonly event = input.required<PublicEventView>();

  private readonly time = inject(ServerTime);
  protected readonly rows = computed(() => {
    const { timetable, timeZone, outdatedFrom, divisions } = this.event();
    const days = timetable.map(({ at }) => this.t(dated(at, { month: 'long', day: 'numeric', timeZone })));
    return timetable.map((slot, index) => ({
      ...slot,
      clock: this.t(clockName(slot, divisions)),
      time: slot.at < (outdatedFrom ?? Infinity) ? this.t(timeOfDay(slot.at, timeZone)) : '',
      day: days[index] === days[index - 1] ? '' : days[index],
    }));
  });
  protected readonly outdated = computed(() => this.rows().some(({ time }) => !time));

  protected isNow(slot: Slot): boolean {
    return slot.at <= this.time.now() && this.time.now() < endOf([slot]);
  }
}
