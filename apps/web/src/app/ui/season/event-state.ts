import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { SeasonEvent } from '@plunge/contracts';
import { injectTranslator } from '../language';
import { longDate } from '../long-date';
import { stateWords } from './season-words';

/** An event's date in a season's list, and why it does not count yet. */
@Component({
  selector: 'pc-event-state',
  template: `
    @if (of().date; as date) {
      <span>{{ t(longDate(date, 'long')) }}</span>&ngsp;
    }
    <span [class.waiting]="of().state !== 'counted'">{{ t(stateWords(of())) }}</span>
  `,
  styles: `
    :host,
    span {
      display: block;
    }
    .waiting {
      color: var(--warn);
      font-weight: 650;
    }
  `,
  host: { class: 'soft small' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventState {
  readonly of = input.required<SeasonEvent>();

  protected readonly t = injectTranslator();
  protected readonly longDate = longDate;
  protected readonly stateWords = stateWords;
}
