import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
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
        {{ t('spectator.firstTeams', { shown: shown().length, count: teamIds().length }) }}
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
  protected readonly t = injectTranslator();
  readonly teamIds = input.required<string[]>();

  protected readonly shown = computed(() => this.teamIds().slice(0, MAX_CARDS));
}
