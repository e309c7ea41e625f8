import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { PublicAward } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';
import { Medal } from '../ui/medal';
import { optionalMessage } from '../ui/optional-message';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-award-list',
  imports: [Medal],
  template: `
    <section aria-labelledby="awards">
      <h2 id="awards" class="screen-reader">{{ t('spectator.awards') }}</h2>
      <ul class="columns plain-list">
        @for (award of awards(); track $index) {
          <li class="card">
            <div class="medal"><pc-medal [kind]="award.kind" [place]="award.place" /></div>
            <div class="name">
              @let division = divided() && optionalMessage(award, 'division');
              <h3 class="eyebrow">{{ t.field(award, 'title') }}{{ division ? ', ' + t(division) : '' }}</h3>
              @for (winner of award.winners; track $index) {
                <p class="display">{{ winner.name }}</p>
                <p class="soft small">{{ winner.schools.join('; ') }}</p>
              }
            </div>
          </li>
        }
      </ul>
    </section>
  `,
  styles: `
    ul {
      --column: 17rem;
    }
    li {
      display: flex;
      gap: 0.9rem;
      padding-block: 0.75rem;
    }
    .medal {
      flex: none;
      height: 4.25rem;
    }
    h3 {
      font-family: var(--text);
    }
    .display {
      margin-top: 0.15rem;
      font-size: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardList {
  protected readonly t = injectTranslator();
  readonly awards = input.required<PublicAward[]>();

  protected readonly optionalMessage = optionalMessage;
  protected readonly divided = inject(WatchedEvent).divided;
}
