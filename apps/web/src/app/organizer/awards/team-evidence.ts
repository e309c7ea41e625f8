import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { liveTopic } from '../../connection/live';
import { injectTranslator } from '../../ui/language';
import { shownCompliment } from '../../ui/ready-compliments';
import { OpenEvent } from '../state/open-event';
import { ratedBy } from './rated-by';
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
              {{ t(said.fromPaper ? 'awards.roundOnPaper' : 'awards.inRound', { round: said.round }) }}
              {{ t(ratedBy(event, said)) }} <span class="soft">{{ t(kindnessWords(said)) }}</span>&ngsp;
              @if (said.nominated) {
                <span class="badge good">{{ t('awards.nominated') }}</span>
              }
            </p>
            @if (said.compliment) {
              <q [textContent]="shownCompliment(said.compliment, t)"></q>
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

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('desk/{eventId}/awards/{awardId}/teams/{teamId}', () => ({
    eventId: this.event.id(),
    awardId: this.awardId(),
    teamId: this.teamId(),
  }));
  protected readonly matches = computed(() => this.topic().snapshot?.matches ?? []);
  protected readonly ratedBy = ratedBy;
  protected readonly shownCompliment = shownCompliment;
  protected readonly kindnessWords = kindnessWords;
}
