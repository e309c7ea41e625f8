import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { cachedTopic } from '../../connection/snapshot-cache';
import { injectTranslator } from '../../ui/language';
import { whyHere } from '../../ui/standing-words';
import { Address } from '../address';
import { AwardList } from '../award-list';
import { HiddenNote } from '../hidden-note';
import { Opening } from '../opening';
import { keepPageTitle } from '../page-title';
import { WatchedEvent } from '../watched-event';
import { FollowButton } from './follow-button';
import { RankChart } from './rank-chart';
import { ShareButton } from './share-button';
import { TeamNow } from './team-now';
import { adjustmentWords, roundName, standingWords, storyOf } from './team-words';

/** One team's day. */
@Component({
  selector: 'pc-team-view',
  imports: [AwardList, FollowButton, HiddenNote, Opening, RankChart, ShareButton, TeamNow],
  template: `
    @if (team(); as team) {
      <div class="row spread">
        <div class="name">
          <h2>{{ team.name }}</h2>
          <p class="row">
            @if (event.divided()) {
              <span class="soft">{{ event.divisionName(team.divisionId) }}</span>
            }
            @for (school of team.schools; track $index) {
              <a [href]="address.to({ school: school })">{{ school }}</a>
            }
          </p>
        </div>
        <div class="row">
          <pc-follow-button kind="teams" [key]="team.id" />
          <pc-share-button />
        </div>
      </div>
      @if (hidden()) {
        <pc-hidden-note />
      }
      @if (awards().length > 0) {
        <pc-award-list [awards]="awards()" />
      }
      <div class="halves">
        @if (team.current || team.withdrawn || (team.place === null && !team.finishedWith)) {
          <section class="card now" [attr.aria-label]="t('spectator.now')">
            <pc-team-now [team]="team" [inFull]="true" />
          </section>
        }
        @if (team.rounds.length > 0) {
          <section class="card stack" aria-labelledby="day">
            <div>
              <h3 id="day">{{ t('spectator.soFar') }}</h3>
              @if (standingWords(team); as words) {
                <p>
                  <strong>{{ t(words) }}</strong>
                </p>
                <p class="soft small name">{{ why() }}</p>
              }
            </div>
            @if (ranked()) {
              <pc-rank-chart [rounds]="team.rounds" />
            }
            <dl>
              @for (round of team.rounds; track round.number) {
                <dt class="soft">{{ t(roundName(round)) }}</dt>
                <dd class="name">{{ unbroken(t(storyOf(team, round))) }}</dd>
              }
              @if (team.standing?.row?.adjustment; as points) {
                <dt class="soft">{{ t('spectator.adjustment') }}</dt>
                <dd>{{ t(adjustmentWords(points)) }}</dd>
              }
            </dl>
          </section>
        }
      </div>
    } @else if (team() === null) {
      <p class="empty">{{ t('spectator.noTeam') }}</p>
    } @else {
      <pc-opening />
    }
  `,
  styles: `
    h2 {
      font-size: 1.6rem;
    }
    .halves {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
      align-items: start;
      gap: 1rem;
    }
    .now {
      border-top: 5px solid var(--gold);
    }
    dl {
      display: grid;
      grid-template-columns: fit-content(33%) 1fr;
      gap: 0.4rem 0.9rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamView {
  protected readonly t = injectTranslator();
  readonly teamId = input.required<string>();

  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  private readonly topic = cachedTopic('public/{slug}/teams/{teamId}', () => ({
    slug: this.event.slug(),
    teamId: this.teamId(),
  }));
  protected readonly adjustmentWords = adjustmentWords;
  protected readonly roundName = roundName;
  protected readonly standingWords = standingWords;
  protected readonly storyOf = storyOf;

  protected readonly team = computed(() => this.topic().snapshot);
  protected readonly awards = computed(() =>
    (this.event.view()?.awards ?? [])
      .map((award) => ({ ...award, winners: award.winners.filter(({ name }) => name === this.team()?.name) }))
      .filter(({ winners }) => winners.length > 0),
  );
  protected readonly ranked = computed(() => this.team()?.rounds.some(({ rank }) => rank));
  protected readonly hidden = computed(() =>
    this.team()?.rounds.some(({ match }) => match?.state === 'hidden'),
  );
  protected readonly why = computed(() => {
    const { standing, place, finishedWith } = this.team() ?? {};
    if (!standing?.above || place || finishedWith) return '';
    if (standing.row.rank === standing.above.rank)
      return this.t('spectator.tiedWith', { team: standing.above.name });
    return this.t('spectator.justBelow', {
      team: standing.above.name,
      why: whyHere(standing.row, standing.above),
    });
  });

  constructor() {
    keepPageTitle(() => this.team()?.name ?? '');
  }

  /** A line would otherwise break after a score's dash. */
  protected unbroken(story: string): string {
    return story.replace(/(\d)–(\d)/g, '$1–\u2060$2');
  }
}
