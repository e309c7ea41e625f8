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
import { OpenEvent } from '../state/open-event';
import { Planner } from './planner';
import { TimetableEditor } from './timetable-editor';

@Component({
  selector: 'pc-plan-screen',
  imports: [Planner, RouterLink, TimetableEditor],
  template: `
    <div class="row">
      <div class="grow">
        <h1 #heading tabindex="-1">{{ planning() ? 'Plan the day' : 'Timetable' }}</h1>
        <p class="soft">
          {{
            planning()
              ? 'Say what you have, and choose a format that fits.'
              : 'Everyone can see it on the public page. It starts no clock.'
          }}
        </p>
      </div>
      <button type="button" class="button" (click)="show(!planning())">
        {{ planning() ? 'Edit the timetable' : 'Open the planner' }}
      </button>
    </div>
    @if (planning()) {
      <pc-planner (applied)="showApplied($event)" />
    } @else {
      @if (event.planning().problems.length ? '' : applied(); as name) {
        <p class="notice good" role="status">
          The plan is set: {{ name }}.
          <a [routerLink]="event.link('round')">{{ begun() ? 'Go to the round' : 'Go to round 1' }}</a>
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
  protected readonly event = inject(OpenEvent);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly applied = signal('');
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

  protected showApplied(name: string): void {
    this.applied.set(name);
    this.show(false);
    this.heading().nativeElement.focus();
  }
}
