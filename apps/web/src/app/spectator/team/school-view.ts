import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { cachedTopic } from '../../connection/snapshot-cache';
import { injectTranslator } from '../../ui/language';
import { Opening } from '../opening';
import { keepPageTitle } from '../page-title';
import { WatchedEvent } from '../watched-event';
import { FollowButton } from './follow-button';
import { isOfSchool, schoolsOf } from './schools';
import { ShareButton } from './share-button';
import { TeamCards } from './team-cards';

/** A school's teams, in whatever division they play. */
@Component({
  selector: 'pc-school-view',
  imports: [FollowButton, Opening, ShareButton, TeamCards],
  template: `
    @if (teamIds(); as teamIds) {
      <div class="row spread">
        <h2 class="name">{{ name() }}</h2>
        <div class="row">
          <pc-follow-button kind="schools" [key]="name()" />
          <pc-share-button />
        </div>
      </div>
      @if (teamIds.length > 0) {
        <pc-team-cards [teamIds]="teamIds" />
      } @else {
        <p class="empty">{{ t('spectator.noSchool') }}</p>
      }
    } @else {
      <pc-opening />
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SchoolView {
  protected readonly t = injectTranslator();
  readonly school = input.required<string>();

  private readonly event = inject(WatchedEvent);
  private readonly topic = cachedTopic('public/{slug}/teams', () => ({ slug: this.event.slug() }));
  private readonly teams = computed(() =>
    this.topic().snapshot?.teams.filter((team) => isOfSchool(team, this.school())),
  );
  protected readonly teamIds = computed(() => this.teams()?.map(({ id }) => id));
  /** One spelling, whichever the link had. */
  protected readonly name = computed(
    () =>
      schoolsOf(this.teams() ?? []).find((each) => isOfSchool({ schools: [each] }, this.school())) ??
      this.school(),
  );

  constructor() {
    keepPageTitle(this.name);
  }
}
