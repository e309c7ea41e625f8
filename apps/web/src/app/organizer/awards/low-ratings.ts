import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { LowRating, SeenRating } from '@plunge/contracts';
import scale from '../../ui/rating-scale.json';
import { counted } from '../../ui/wording';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { raterName } from './rater-name';

const MAX_SHOWN = 3;

/** A mark of 1 may mean that a child needs an adult now, and not at the ceremony. */
@Component({
  selector: 'pc-low-ratings',
  imports: [Refusal],
  template: `
    @for (low of shown(); track low.matchId + low.teamId + low.conduct) {
      <div class="notice warn row">
        <p class="grow">
          <strong>{{ event.teamName(low.teamId) }} got a 1 for {{ low.conduct }}</strong> in round
          {{ low.round }}, from {{ raterName(event, low) }}: <q>{{ scale[low.conduct][0] }}</q>. It may be
          worth a word with the monitor.
        </p>
        <button
          type="button"
          class="button compact"
          [attr.aria-disabled]="attempt.busy()"
          (click)="dismiss(low)"
        >
          Dismiss
        </button>
      </div>
    }
    @if (more() > 0) {
      <p class="soft small">And {{ counted(more(), 'more very low rating') }}.</p>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'stack tight', '[hidden]': 'shown().length === 0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LowRatings {
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly shown = computed(() => this.event.ratingAlerts().low.slice(0, MAX_SHOWN));
  protected readonly more = computed(() => this.event.ratingAlerts().low.length - MAX_SHOWN);
  protected readonly scale = scale;
  protected readonly counted = counted;
  protected readonly raterName = raterName;

  protected dismiss({ matchId, teamId, conduct }: LowRating): void {
    const seen: SeenRating = { teamId, conduct };
    void this.attempt.run(() =>
      this.event.ask('POST ~/matches/{matchId}/ratings/seen', { matchId, body: seen }),
    );
  }
}
