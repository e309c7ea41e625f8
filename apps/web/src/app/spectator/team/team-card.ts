import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { cachedTopic } from '../../connection/snapshot-cache';
import { injectTranslator } from '../../ui/language';
import { Address } from '../address';
import { WatchedEvent } from '../watched-event';
import { TeamNow } from './team-now';
import { standingWords } from './team-words';

/** A team at a glance. Each card follows its own small topic. */
@Component({
  selector: 'pc-team-card',
  imports: [TeamNow],
  template: `
    @if (team(); as team) {
      <article class="card stack tight" [attr.aria-label]="team.name">
        <header class="name">
          <h3>
            <a [href]="address.to({ team: team.id })">{{ team.name }}</a>
          </h3>
          <p class="soft small">{{ note() }}</p>
        </header>
        <pc-team-now [team]="team" />
      </article>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    article {
      border-top: 5px solid var(--gold);
    }
    pc-team-now {
      padding-top: 0.4rem;
      border-top: 1px solid var(--line);
    }
    pc-team-now:empty {
      display: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamCard {
  protected readonly t = injectTranslator();
  readonly teamId = input.required<string>();

  protected readonly address = inject(Address);
  private readonly event = inject(WatchedEvent);
  private readonly topic = cachedTopic('public/{slug}/teams/{teamId}', () => ({
    slug: this.event.slug(),
    teamId: this.teamId(),
  }));
  protected readonly team = computed(() => this.topic().snapshot);
  protected readonly note = computed(() => {
    const team = this.team();
    const standing = team && standingWords(team);
    return [this.event.divisionName(team?.divisionId), standing && this.t(standing)]
      .filter(Boolean)
      .join(' · ');
  });
}
