import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TeamCard } from './team-card';

/** The server lets one page follow 50 topics. */
const MAX_CARDS = 20;

@Component({
  selector: 'pc-team-cards',
  imports: [TeamCard],
  template: `
    <div class="columns">
      @for (id of shown(); track id) {
        <pc-team-card [teamId]="id" />
      }
    </div>
    @if (teamIds().length > shown().length) {
      <p class="soft small">
        These are the first {{ shown().length }} of {{ teamIds().length }} teams. Find any other by its name.
      </p>
    }
  `,
  styles: `
    .columns {
      --column: 17rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamCards {
  readonly teamIds = input.required<string[]>();

  protected readonly shown = computed(() => this.teamIds().slice(0, MAX_CARDS));
}
