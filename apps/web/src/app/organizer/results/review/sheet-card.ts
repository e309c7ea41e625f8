import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { timeOfDay } from '@plunge/i18n';
import { SIDES } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { SideMark } from '../../../ui/side-mark';

import { OpenEvent } from '../../state/open-event';
import type { SheetAccount } from './sheet-lines';

/** One phone's account of a match. Its content is the button that makes it count. */
@Component({
  selector: 'pc-sheet-card',
  imports: [SideMark],
  template: `
    <div class="row spread">
      <h3>{{ heading() }}</h3>
      @if (counting()) {
        <span class="badge">{{ t('results.review.counts') }}</span>
      }
    </div>
    <div>
      @for (side of sides; track side) {
        <p class="team">
          <pc-side-mark [side]="side" />
          <strong class="name">{{ account().sheet.teams[side].name }}</strong>
          <span class="display">{{ account().points[side] }}</span>
        </p>
      }
    </div>
    <ol class="plain-list small">
      @for (line of account().lines; track $index) {
        <li class="row spread" [class.differs]="line.differs">
          <span class="label">{{ t(line.label) }}</span>
          <span class="name">{{ t(line.says) }}</span>
          @if (line.differs) {
            <span class="badge warn">{{ t('results.review.differs') }}</span>
          }
        </li>
      }
    </ol>
    <p class="soft small">
      {{ t(account().submitted ? 'results.review.submitted' : 'results.review.notSubmitted') }}{{ lastTap() }}
    </p>
    @for (rule of account().broken; track $index) {
      <p class="notice bad small">
        <strong>{{ t('results.review.breaks') }}</strong> {{ t(rule) }}
      </p>
    }
    <div class="stack tight foot"><ng-content /></div>
  `,
  styles: `
    :host {
      --gap: 0.6rem;

      min-width: 0;
      padding: 0.85rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--paper);
    }
    .team {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
    .team strong {
      flex: 1;
    }
    .team .display {
      font-size: 1.6rem;
    }
    li {
      row-gap: 0;
      padding: 0.3rem 0.4rem;
      border-top: 1px solid var(--line);
    }
    .label {
      flex: 1 1 9rem;
    }
    .differs {
      background: var(--warn-wash);
      box-shadow: inset 3px 0 var(--warn);
      font-weight: 700;
    }
    .foot {
      margin-top: auto;
    }
  `,
  host: { class: 'stack', role: 'group', '[attr.aria-label]': 'heading()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SheetCard {
  protected readonly t = injectTranslator();
  readonly heading = input.required<string>();
  readonly account = input.required<SheetAccount>();
  readonly counting = input(false);

  private readonly event = inject(OpenEvent);
  protected readonly sides = SIDES;
  protected readonly lastTap = computed(() => {
    const { entries, scan } = this.account().sheet;
    const last = entries.at(-1);
    const timeZone = this.event.details()?.timeZone;
    return last && timeZone
      ? ` · ${this.t(scan ? 'results.review.scanned' : 'results.review.lastTap', { time: timeOfDay(last.at, timeZone) })}`
      : '';
  });
}
