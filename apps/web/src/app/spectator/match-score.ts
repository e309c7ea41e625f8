import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { PublicMatch } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';
import { hasScore } from '../ui/round-words';
import { SideMark } from '../ui/side-mark';
import { Address } from './address';

/** Two teams, one above the other, with their points once they have any. */
@Component({
  selector: 'pc-match-score',
  imports: [SideMark],
  template: `
    @for (side of sides; track side) {
      @let team = match().teams[side];
      <p
        [class.behind]="
          match().state === 'finished' && match().points[side] < match().points[side === 'a' ? 'b' : 'a']
        "
      >
        <pc-side-mark [side]="side" />
        <span class="name"
          ><a class="team" [href]="address.to({ team: team.id })">{{ team.name }}</a></span
        >&ngsp;
        @if (hasScore(match())) {
          <span class="display points">{{ match().points[side] }}</span>&ngsp;
        } @else if (match().absent === side || match().absent === 'both') {
          <span class="soft small">{{ t('spectator.forfeited') }}</span>&ngsp;
        }
      </p>
    }
  `,
  styles: `
    p {
      display: flex;
      align-items: baseline;
      gap: 0.5rem;
      padding-block: 0.15rem;
    }
    .name {
      flex: 1;
    }
    .points {
      font-size: 1.4rem;
    }
    .behind {
      color: var(--ink-soft);
    }
    .behind a {
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchScore {
  protected readonly t = injectTranslator();
  readonly match = input.required<PublicMatch>();

  protected readonly address = inject(Address);
  protected readonly sides = ['a', 'b'] as const;
  protected readonly hasScore = hasScore;
}
