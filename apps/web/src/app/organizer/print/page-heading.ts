import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PrintJob } from './print-job';

/** Says what a page is, of which event, and when it was true. */
@Component({
  selector: 'pc-page-heading',
  template: `
    <p class="small">
      <span class="name">{{ event.details()?.name }}</span><span class="when">{{ t(job.asOf()) }}</span>
    </p>
    <h2 class="name">{{ heading() }}</h2>
  `,
  styles: `
    :host {
      display: block;
      margin-bottom: 3mm;
      break-after: avoid;
    }
    p {
      display: flex;
      justify-content: space-between;
      gap: 6mm;
      font-weight: 400;
    }
    .when {
      white-space: nowrap;
    }
    h2 {
      font-size: 19pt;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageHeading {
  readonly heading = input.required<string>();
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly job = inject(PrintJob);
}
