import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { allOf, msg, type Value } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';

/** Around the last round: the teams that the shortlists know too little of, and where they sit. */
@Component({
  selector: 'pc-too-few-ratings',
  imports: [RouterLink],
  template: `
    @if (teams().length > 0) {
      <details class="notice warn">
        <summary>
          {{ t('awards.tooFew', { count: teams().length }) }}
        </summary>
        <p>{{ t(names()) }}.</p>
        @let words = t.parts('awards.lastChance');
        <p>
          {{ words[0] }}<a [routerLink]="event.link('awards/paper')">{{ words[1] }}</a
          >{{ words[2] }}
        </p>
      </details>
    }
  `,
  styles: `
    summary {
      padding: 0;
      color: inherit;
    }
    p {
      margin-top: 0.4rem;
    }
  `,
  host: { '[hidden]': 'teams().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TooFewRatings {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly teams = computed(() => this.event.ratingAlerts().tooFew);
  protected readonly names = computed(() => {
    const open = this.event.matches().filter(({ result }) => !result);
    const tables = new Map(open.flatMap(({ a, b, tableId }) => [a, b].map((id) => [id, tableId] as const)));
    const named = (id: string): Value => {
      const table = this.event.tableNumber(tables.get(id) ?? null);
      const team = this.event.teamName(id);
      return table ? msg('awards.teamAtTable', { team, table }) : team;
    };
    return allOf(this.teams().map(named), 60);
  });
}
