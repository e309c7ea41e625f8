import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../state/open-event';
import { connectedTables } from '../state/connected-tables';
import { injectTranslator } from '../../ui/language';

/** Which tables have got a phone onto the console. */
@Component({
  selector: 'pc-phones-screen',
  imports: [RouterLink],
  template: `
    <div>
      <h1>{{ t('tables.phones') }}</h1>
      <p class="soft name">
        @if (event.details()?.wifi; as wifi) {
          {{ t('tables.joinNamed', { name: wifi.name }) }}
        } @else {
          @let joinUnnamed = t.parts('tables.joinUnnamed');
          {{ joinUnnamed[0] }}<a [routerLink]="event.link('settings/wifi')">{{ joinUnnamed[1] }}</a
          >{{ joinUnnamed[2] }}
        }
      </p>
    </div>
    @for (group of groups(); track group.title) {
      <section class="card stack tight" [attr.aria-label]="group.title">
        <h2>{{ group.title }}: {{ group.numbers.length }}</h2>
        <p class="soft">{{ group.meaning }}</p>
        <ul
          class="row tight plain-list"
          [attr.aria-label]="t('tables.title')"
          [hidden]="!group.numbers.length"
        >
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
  protected readonly t = injectTranslator();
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
        title: this.t('tables.never'),
        meaning: this.t('tables.neverMeans'),
        tone: 'warn',
        numbers: numbers((id) => !ever.has(id)),
      },
      {
        title: this.t('tables.earlier'),
        meaning: this.t('tables.earlierMeans'),
        tone: '',
        numbers: numbers((id) => ever.has(id) && !now.has(id)),
      },
      {
        title: this.t('tables.now'),
        meaning: this.t('tables.nowMeans'),
        tone: 'good',
        numbers: numbers((id) => now.has(id)),
      },
    ];
  });
}
