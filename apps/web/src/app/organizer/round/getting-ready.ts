import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** What is worth doing before round 1, in order. None of it holds up the pairing. */
@Component({
  selector: 'pc-getting-ready',
  imports: [RouterLink],
  template: `
    <h2>Before the teams arrive</h2>
    <ol class="columns plain-list">
      @for (task of tasks(); track task.path) {
        <li class="card stack tight">
          <div class="row">
            <span class="disc">{{ $index + 1 }}</span>
            <a class="display" [routerLink]="event.link(task.path)">{{ task.title }}</a>
            @if (task.done) {
              <span class="badge good">Done</span>
            }
          </div>
          <p class="soft">{{ task.why }}</p>
        </li>
      }
    </ol>
  `,
  styles: `
    ol.columns {
      grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    }
    a {
      font-size: 1.1rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GettingReady {
  protected readonly event = inject(OpenEvent);
  private readonly address = inject(PhoneAddress);

  protected readonly tasks = computed(() => [
    {
      path: 'settings/plan',
      title: 'Plan the day',
      why: 'Short of time, tables or card sets? The planner finds a format and a timetable that fit.',
      done: this.event.timetable().length > 0 && this.event.planning().problems.length === 0,
    },
    {
      path: 'settings/wifi',
      title: 'Name the Wi-Fi',
      why: 'The monitors, who keep score at the tables, can then join it by scanning a code.',
      done: Boolean(this.event.details()?.wifi),
    },
    {
      path: 'tables/test',
      title: 'Test with a phone',
      why: 'A firewall or a guest network can keep phones out. Find out before the day, in the room itself.',
      done: this.address.testedAt() !== undefined,
    },
    {
      path: 'print',
      title: 'Print the table tents',
      why: 'Each table needs its tent, with the code that the monitor scans to keep score.',
    },
  ]);
}
