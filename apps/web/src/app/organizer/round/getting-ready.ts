import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** What is worth doing before round 1, in order. None of it holds up the pairing. */
@Component({
  selector: 'pc-getting-ready',
  imports: [RouterLink],
  template: `
    <h2>{{ t('round.beforeArrival') }}</h2>
    <ol class="columns plain-list">
      @for (task of tasks(); track task.path) {
        <li class="card stack tight">
          <div class="row">
            <span class="disc">{{ $index + 1 }}</span>
            <a class="display" [routerLink]="event.link(task.path)">{{ t(task.title) }}</a>
            @if (task.done) {
              <span class="badge good">{{ t('round.done') }}</span>
            }
          </div>
          <p class="soft">{{ t(task.why) }}</p>
        </li>
      }
    </ol>
  `,
  styles: `
    ol.columns {
      grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    }
    a {
      flex: 1 1 8rem;
      font-size: 1.1rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GettingReady {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly address = inject(PhoneAddress);

  protected readonly tasks = computed(() => [
    {
      path: 'settings/plan',
      title: msg('schedule.planDay'),
      why: msg('round.planWhy'),
      done: this.event.timetable().length > 0 && this.event.planning().problems.length === 0,
    },
    {
      path: 'settings/wifi',
      title: msg('round.wifi'),
      why: msg('round.wifiWhy'),
      done: Boolean(this.event.details()?.wifi),
    },
    {
      path: 'tables/test',
      title: msg('frame.screen.phoneTest'),
      why: msg('round.testWhy'),
      done: this.address.testedAt() !== undefined,
    },
    {
      path: 'print',
      title: msg('round.printTents'),
      why: msg(this.address.printed() && !this.address.gone() ? 'round.tentsKept' : 'round.tentsWhy'),
    },
  ]);
}
