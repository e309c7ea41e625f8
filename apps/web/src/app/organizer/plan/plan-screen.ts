import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  type ElementRef,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../event/open-event';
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
      @if (!begun()) {
        <button type="button" class="button" (click)="wantsPlanner.set(!planning())">
          {{ planning() ? 'Edit the timetable' : 'Open the planner' }}
        </button>
      }
    </div>
    @if (planning()) {
      <pc-planner (applied)="showApplied($event)" />
    } @else {
      @if (applied(); as name) {
        <p class="notice good" role="status">
          The plan is set: {{ name }}. <a [routerLink]="event.link('round')">Go to round 1</a>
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
  protected readonly wantsPlanner = signal(this.event.timetable().length === 0);
  protected readonly begun = computed(() =>
    this.event
      .divisions()
      .some(({ stages }) => stages.some(({ rounds }) => rounds.some(({ published }) => published))),
  );
  protected readonly planning = computed(() => this.wantsPlanner() && !this.begun());

  protected showApplied(name: string): void {
    this.applied.set(name);
    this.wantsPlanner.set(false);
    this.heading().nativeElement.focus();
  }
}
