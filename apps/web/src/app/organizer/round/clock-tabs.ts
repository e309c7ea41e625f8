import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { msg } from '@plunge/i18n';
import { leadingClocks, timeLeft } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { minutesAndSeconds } from '../../ui/clock-face';
import { OpenEvent } from '../state/open-event';
import { dayOf, nextStep } from '../state/day';
import { stepWords } from './step-words';
import { ClockGroups } from '../state/clock-groups';

/** Picks whose clock the round screen shows, and says where each of the others stands. */
@Component({
  selector: 'pc-clock-tabs',
  template: `
    <div class="row tight" role="group" [attr.aria-label]="t('round.whoseClock')">
      @for (tab of tabs(); track tab.id) {
        <button
          type="button"
          class="button name"
          [attr.aria-pressed]="tab.id === groups.chosen()?.id"
          (click)="groups.wanted.set(tab.id)"
        >
          <span
            >{{ t(tab.name) }} <small>{{ t(tab.state) }}</small></span
          >
        </button>
      }
    </div>
  `,
  styles: `
    small {
      display: block;
      font-weight: 400;
    }
  `,
  host: { '[hidden]': '!tabs().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClockTabs {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly groups = inject(ClockGroups);

  private readonly days = computed(() => {
    const all = this.groups.all();
    return (all.length > 1 ? all : []).map((group) => ({
      ...group,
      day: dayOf(group.divisions, this.event.teams(), this.event.matches()),
    }));
  });
  protected readonly tabs = computed(() =>
    this.days().map(({ id, name, day }) => {
      const step = nextStep(day, this.time.now());
      const [round] = day.timed;
      const open = day.unfinished.filter(({ roundId }) => roundId === round?.id);
      const [clock] = step === 'wait' && round ? leadingClocks(round, open) : [];
      const state = clock
        ? msg('round.timeLeft', { time: minutesAndSeconds(timeLeft(clock, this.time.now())) })
        : stepWords(step, day).heading;
      return { id, name, state };
    }),
  );
}
