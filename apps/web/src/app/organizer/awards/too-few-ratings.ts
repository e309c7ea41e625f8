import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { counted, listed } from '../../ui/wording';
import { OpenEvent } from '../state/open-event';

/** Around the last round: the teams that the shortlists know too little of, and where they sit. */
@Component({
  selector: 'pc-too-few-ratings',
  imports: [RouterLink],
  template: `
    @if (teams().length > 0) {
      <details class="notice warn">
        <summary>
          {{ counted(teams().length, 'team has', 'teams have') }} too few ratings for a fair shortlist
        </summary>
        <p>{{ names() }}.</p>
        <p>
          The last round is the last chance: ask their monitors to rate them, or
          <a [routerLink]="event.link('awards/paper')">enter ratings from paper</a>.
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
  protected readonly event = inject(OpenEvent);
  protected readonly counted = counted;
  protected readonly teams = computed(() => this.event.ratingAlerts().tooFew);
  protected readonly names = computed(() => {
    const open = this.event.matches().filter(({ result }) => !result);
    const tables = new Map(open.flatMap(({ a, b, tableId }) => [a, b].map((id) => [id, tableId] as const)));
    const named = (id: string): string => {
      const table = this.event.tableNumber(tables.get(id) ?? null);
      return `${this.event.teamName(id)}${table ? ` (table ${table})` : ''}`;
    };
    return listed(this.teams().map(named), 60);
  });
}
