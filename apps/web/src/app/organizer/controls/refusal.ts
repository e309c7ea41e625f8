import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import type { Attempt } from './attempt';
import { ScrollIntoView } from './scroll-into-view';

/** The server's words for why an attempt failed. It goes beside the control that was used. */
@Component({
  selector: 'pc-refusal',
  imports: [ScrollIntoView],
  template: `
    @if (of().failure(); as failure) {
      <p class="notice bad lines" role="alert" [pcScrollIntoView]="failure">{{ t(failure.said) }}</p>
    }
  `,
  host: { '[hidden]': '!of().failure()' },
  styles: `
    :host {
      display: block;
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Refusal {
  readonly of = input.required<Pick<Attempt, 'failure'>>();

  protected readonly t = injectTranslator();
}
