import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../state/open-event';
import { connectedTables } from '../state/connected-tables';

/** Which tables have got a phone onto the console. */
@Component({
  selector: 'pc-phones-screen',
  imports: [RouterLink],
  template: `
    <div>
      <h1>Phones</h1>
      <p class="soft name">
        @if (event.details()?.wifi; as wifi) {
          A monitor joins the Wi-Fi “{{ wifi.name }}”, then scans the table's code.
        } @else {
          A monitor joins this computer's Wi-Fi, then scans the table's code.
          <a [routerLink]="event.link('settings')">Give the Wi-Fi's name and password</a>, and the table tents
          get a code that joins it.
        }
      </p>
    </div>
    @for (group of groups(); track group.title) {
      <section class="card stack tight" [attr.aria-label]="group.title">
        <h2>{{ group.title }}: {{ group.numbers.length }}</h2>
        <p class="soft">{{ group.meaning }}</p>
        <ul class="row tight plain-list" aria-label="Tables" [hidden]="!group.numbers.length">
          @for (number of group.numbers; track number) {
            <li class="disc" [class]="group.tone">{{ number }}</li>
          }
        </ul>
      </section>
    }
  `,
  styles: `
    .good {
      background: var(--good-wash);
    }
    .warn {
      background: var(--warn-wash);
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhonesScreen {
  protected readonly event = inject(OpenEvent);
  private readonly connections = connectedTables();

  protected readonly groups = computed(() => {
    const connections = this.connections();
    if (!connections) return [];
    const [ever, now] = [new Set(connections.ever), new Set(connections.now)];
    const numbers = (fits: (id: string) => boolean): number[] =>
      this.event.tables().flatMap(({ id, inUse, number }) => (inUse && fits(id) ? number : []));
    return [
      {
        title: 'Never connected',
        meaning: 'No phone has opened these tables. They can also be scored on paper.',
        tone: 'warn',
        numbers: numbers((id) => !ever.has(id)),
      },
      {
        title: 'Connected earlier',
        meaning: 'The phone is locked or off the Wi-Fi. It keeps its scores, and sends them when it is back.',
        tone: '',
        numbers: numbers((id) => ever.has(id) && !now.has(id)),
      },
      {
        title: 'Connected now',
        meaning: 'Their scores arrive as they are tapped.',
        tone: 'good',
        numbers: numbers((id) => now.has(id)),
      },
    ];
  });
}
