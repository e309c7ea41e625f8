import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { PublicAward } from '@plunge/contracts';

@Component({
  selector: 'pc-award-list',
  template: `
    <section class="stack tight" aria-labelledby="awards">
      <h2 id="awards">Awards</h2>
      <ul class="columns plain-list">
        @for (award of awards(); track $index) {
          <li class="card name">
            <h3 class="eyebrow">
              {{ award.title }}{{ divided() && award.division ? ', ' + award.division : '' }}
            </h3>
            @for (winner of award.winners; track $index) {
              <p class="display">{{ winner.name }}</p>
              <p class="soft small">{{ winner.schools.join('; ') }}</p>
            }
          </li>
        }
      </ul>
    </section>
  `,
  styles: `
    ul {
      --column: 13rem;
    }
    li {
      border-left: 6px solid var(--gold);
    }
    h3 {
      font-family: var(--text);
    }
    .display {
      margin-top: 0.25rem;
      font-size: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardList {
  readonly awards = input.required<PublicAward[]>();
  /** Whether the event has several divisions. */
  readonly divided = input(false);
}
