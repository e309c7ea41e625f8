import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { cachedTopic } from '../../connection/snapshot-cache';
import { injectTranslator } from '../../ui/language';
import { WatchedEvent } from '../watched-event';
import { Following } from './following';
import { isOfSchool } from './schools';
import { TeamCards } from './team-cards';

@Component({
  selector: 'pc-followed-teams',
  imports: [TeamCards],
  template: `
    <section aria-labelledby="following">
      <h2 id="following" class="screen-reader">{{ t('spectator.following') }}</h2>
      <pc-team-cards [teamIds]="teamIds()" />
    </section>
  `,
  host: { '[hidden]': 'teamIds().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FollowedTeams {
  protected readonly t = injectTranslator();
  private readonly event = inject(WatchedEvent);
  private readonly followed = inject(Following).list;
  private readonly everyTeam = cachedTopic('public/{slug}/teams', () =>
    this.followed().schools.length > 0 ? { slug: this.event.slug() } : undefined,
  );

  protected readonly teamIds = computed(() => {
    const { teams, schools } = this.followed();
    const ofSchools = this.everyTeam().snapshot?.teams.filter((team) =>
      schools.some((school) => isOfSchool(team, school)),
    );
    return [...new Set([...teams, ...(ofSchools ?? []).map(({ id }) => id)])];
  });
}
