import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../state/open-event';
import { raterName } from './rater-name';
import { kindnessWords } from './shortlist-words';

/** All that monitors said of one team, for one award. */
@Component({
  selector: 'pc-team-evidence',
  template: `
    <ul class="plain-list stack tight name">
      @for (said of matches(); track $index) {
        <li>
          <span class="disc">{{ said.mark ?? '–' }}</span>
          <div>
            <p>
              Round {{ said.round }}{{ said.fromPaper ? ', on paper' : '' }}, from {{ raterName(event, said)
              }}<span class="soft">, who {{ kindnessWords(said) }}.</span>&ngsp;
              @if (said.nominated) {
                <span class="badge good">Nominated</span>
              }
            </p>
            @if (said.compliment) {
              <q [textContent]="said.compliment"></q>
            }
          </div>
        </li>
      }
    </ul>
  `,
  styles: `
    li {
      display: flex;
      gap: 0.6rem;
    }
    q {
      display: block;
      white-space: pre-wrap;
      unicode-bidi: plaintext;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamEvidence {
  readonly awardId = input.required<string>();
  readonly teamId = input.required<string>();

  protected readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('desk/{eventId}/awards/{awardId}/teams/{teamId}', () => ({
    eventId: this.event.id(),
    awardId: this.awardId(),
    teamId: this.teamId(),
  }));
  protected readonly matches = computed(() => this.topic().snapshot?.matches ?? []);
  protected readonly raterName = raterName;
  protected readonly kindnessWords = kindnessWords;
}
