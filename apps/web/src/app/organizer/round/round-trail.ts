import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { ClockGroups } from '../state/clock-groups';
import { OpenEvent } from '../state/open-event';
import { lastRound } from '../state/day';

/** The day's rounds in a row. Those already played lead to their results. */
@Component({
  selector: 'pc-round-trail',
  imports: [RouterLink],
  template: `
    <nav class="row tight" [attr.aria-label]="t('round.rounds')">
      <span class="eyebrow">{{ t('frame.screen.round') }}</span>
      @for (number of numbers(); track number) {
        @if (number > latest()) {
          <span class="disc ahead">{{ number }}</span>
        } @else {
          @let here = number === (showing() ?? latest());
          <a
            class="disc"
            [class.gold]="here"
            [attr.aria-current]="here ? 'page' : null"
            [attr.aria-label]="t('common.round', { number })"
            [routerLink]="event.link(number === latest() ? 'round' : 'round/' + number)"
            >{{ number }}</a
          >
        }
      }
    </nav>
  `,
  styles: `
    a {
      text-decoration: none;
    }
    a:not(.gold) {
      background: var(--accent-wash);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
    .ahead {
      border: 1px dashed var(--line-strong);
      background: none;
      color: var(--ink-soft);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundTrail {
  readonly showing = input<number>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly groups = inject(ClockGroups);
  private readonly stages = computed(() => this.groups.divisions().flatMap(({ stages }) => stages));
  protected readonly latest = computed(() =>
    Math.max(1, ...this.stages().map(({ rounds }) => rounds.at(-1)?.number ?? 1)),
  );
  protected readonly numbers = computed(() => {
    const length = Math.max(this.latest(), lastRound(this.stages()));
    return Array.from({ length }, (_, index) => index + 1);
  });
}
