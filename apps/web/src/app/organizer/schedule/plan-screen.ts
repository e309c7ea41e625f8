import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  untracked,
  signal,
  type ElementRef,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Planner } from './planner';
import { TimetableEditor } from './timetable-editor';

@Component({
  selector: 'pc-plan-screen',
  imports: [Planner, RouterLink, TimetableEditor],
  template: `
    <div class="row">
      <div class="grow">
        <h1 #heading tabindex="-1">{{ planning() ? t('schedule.planDay') : t('frame.screen.schedule') }}</h1>
        <p class="soft">
          {{ planning() ? t('schedule.plannerIntro') : t('schedule.intro') }}
        </p>
      </div>
      <button type="button" class="button" (click)="show(!planning())">
        {{ planning() ? t('schedule.editSchedule') : t('schedule.openPlanner') }}
      </button>
    </div>
    @if (planning()) {
      <pc-planner (applied)="showApplied($event)" />
    } @else {
      @if (event.planning().problems.length ? undefined : applied(); as name) {
        <p class="notice good" role="status">
          {{ t('schedule.planSet', { name }) }}
          <a [routerLink]="event.link('round')">{{
            begun() ? t('schedule.toRound') : t('schedule.toFirstRound')
          }}</a>
        </p>
      }
      <pc-timetable-editor />
    }
  `,
  styles: `
    h1 {
      outline: 0;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlanScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly applied = signal<Message | undefined>(undefined);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly query = toSignal(this.route.queryParamMap, { requireSync: true });
  protected readonly begun = computed(() =>
    this.event
      .divisions()
      .some(({ stages }) => stages.some(({ rounds }) => rounds.some(({ published }) => published))),
  );
  /** A link can ask for the planner, even from this screen. */
  protected readonly planning = linkedSignal(
    () =>
      this.query().has('planner') || untracked(() => this.event.timetable().length === 0 && !this.begun()),
  );

  protected show(planner: boolean): void {
    this.planning.set(planner);
    if (!planner) void this.router.navigate([], { relativeTo: this.route, replaceUrl: true });
  }

  protected showApplied(name: Message): void {
    this.applied.set(name);
    this.show(false);
    this.heading().nativeElement.focus();
  }
}
