import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { messageOf, msg, timeOfDay } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { ClockGroups } from '../state/clock-groups';
import { OpenEvent } from '../state/open-event';
import { nextLine } from './clock-days';
import { dayOfDivision, liveDays } from './live-days';

/** What the schedule has next, for the clock on the screen. */
@Component({
  selector: 'pc-timetable-note',
  imports: [RouterLink],
  template: `
    @if (next(); as line) {
      <p class="soft name">
        @let words = t.parts(line);
        {{ words[0] }}<a [routerLink]="event.link('settings/plan')">{{ words[1] }}</a
        >{{ words[2] }}
      </p>
    }
  `,
  host: { '[hidden]': '!next()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableNote {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  private readonly groups = inject(ClockGroups);
  private readonly days = liveDays();
  private readonly slot = computed(() => {
    const day = dayOfDivision(this.days(), this.groups.divisions()[0]?.id);
    return day && nextLine(day, this.time.now());
  });
  protected readonly next = computed(() => {
    const slot = this.slot();
    if (!slot || slot.at >= (this.event.planning().outdatedFrom ?? Infinity)) return undefined;
    return msg('schedule.next', {
      title: messageOf(slot, 'title'),
      time: timeOfDay(slot.at, this.event.timeZone()),
    });
  });
}
