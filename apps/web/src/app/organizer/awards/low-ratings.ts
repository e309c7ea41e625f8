import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { LowRating, SeenRating } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { ratedBy } from './rated-by';

const MAX_SHOWN = 3;

/** A mark of 1 may mean that a child needs an adult now, and not at the ceremony. */
@Component({
  selector: 'pc-low-ratings',
  imports: [Refusal],
  template: `
    @for (low of shown(); track low.matchId + low.teamId + low.conduct) {
      <div class="notice warn row">
        @let words = t.parts(alertOf(low));
        <p class="grow">
          {{ words[0] }}<strong>{{ words[1] }}</strong
          >{{ words[2] }} {{ t(ratedBy(event, low)) }} {{ t('awards.talkToMonitor') }}
        </p>
        <button
          type="button"
          class="button compact"
          [attr.aria-disabled]="attempt.busy()"
          (click)="dismiss(low)"
        >
          {{ t('awards.dismiss') }}
        </button>
      </div>
    }
    @if (more() > 0) {
      <p class="soft small">{{ t('awards.moreLow', { count: more() }) }}</p>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'stack tight', '[hidden]': 'shown().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LowRatings {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly shown = computed(() => this.event.ratingAlerts().low.slice(0, MAX_SHOWN));
  protected readonly more = computed(() => this.event.ratingAlerts().low.length - MAX_SHOWN);
  protected readonly ratedBy = ratedBy;

  protected alertOf({ teamId, conduct, round }: LowRating): Message {
    return msg('awards.lowRating', {
      team: this.event.teamName(teamId),
      conduct,
      round,
      meaning: msg(`conduct.${conduct}1`),
    });
  }

  protected dismiss({ matchId, teamId, conduct }: LowRating): void {
    const seen: SeenRating = { teamId, conduct };
    void this.attempt.run(() =>
      this.event.ask('POST ~/matches/{matchId}/ratings/seen', { matchId, body: seen }),
    );
  }
}
