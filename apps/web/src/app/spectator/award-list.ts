import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { PublicAward } from '@plunge/contracts';
import { Medal } from '../ui/medal';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-award-list',
  imports: [Medal],
  template: `
    <section aria-labelledby="awards">
      <h2 id="awards" class="screen-reader">Awards</h2>
      <ul class="columns plain-list">
        @for (award of awards(); track $index) {
          <li class="card">
            <div class="medal"><pc-medal [kind]="award.kind" [place]="award.place" /></div>
            <div class="name">
              <h3 class="eyebrow">
                {{ award.title }}{{ divided() && award.division ? ', ' + award.division : '' }}
              </h3>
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
  readonly awards = input.required<PublicAward[]>();

  protected readonly divided = inject(WatchedEvent).divided;
}
