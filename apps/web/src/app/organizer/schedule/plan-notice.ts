import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { endOf } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { liveDays } from './live-days';
import { madeForNow } from './plan-input';

/** Says on every screen that the plan no longer fits the event, until the day is over. */
@Component({
  selector: 'pc-plan-notice',
  imports: [Refusal, RouterLink],
  template: `
    @if (problems().length) {
      <div class="notice warn stack tight" role="status">
        <div class="row">
          <p class="grow name">
            <strong>{{ t('schedule.misfit') }}</strong>
            @for (problem of problems(); track problem.message) {
              {{ t.field(problem, 'message') }}
            }
          </p>
          <a
            class="button compact"
            [routerLink]="event.link('settings/plan')"
            [queryParams]="{ planner: 1 }"
            >{{ t('schedule.planAgain') }}</a
          >
          @if (canKeep()) {
            <button
              type="button"
              class="button compact"
              [attr.aria-disabled]="attempt.busy()"
              (click)="keep()"
            >
              {{ t('schedule.keep') }}
            </button>
          }
        </div>
        <pc-refusal [of]="attempt" />
      </div>
    }
  `,
  styles: `
    p {
      min-width: min(16rem, 100%);
    }
  `,
  host: { '[hidden]': '!problems().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlanNotice {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  private readonly days = liveDays();

  private readonly time = inject(ServerTime);
  private readonly dayIsOver = computed(
    () =>
      this.days().every(({ ahead }) => ahead.length === 0) && endOf(this.event.timetable()) < this.time.now(),
  );
  protected readonly problems = computed(() => {
    const { problems } = this.event.planning();
    return problems.length > 0 && !this.dayIsOver() ? problems : [];
  });
  protected readonly canKeep = computed(() => this.problems().every(({ canKeep }) => canKeep));

  protected keep(): void {
    const slots = this.event.timetable().map((slot) => madeForNow(slot, this.event.planning().divisions));
    void this.attempt.run(() => this.event.ask('PUT ~/timetable', { body: { slots } }));
  }
}
