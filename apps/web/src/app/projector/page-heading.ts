import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { injectTranslator } from '../ui/language';
import type { CurrentPage } from './pager';

@Component({
  selector: 'pc-page-heading',
  template: `
    <h2>{{ heading() }}</h2>
    <p class="soft part">{{ part() }}</p>
    @if (turned().count > 1) {
      <p class="soft">{{ t('projector.page', { number: turned().number, count: turned().count }) }}</p>
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: baseline;
      gap: 1rem;
      font-size: 1.25rem;
      font-weight: 650;
      white-space: nowrap;
    }
    h2 {
      font-size: 2rem;
    }
    .part {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageHeading {
  protected readonly t = injectTranslator();
  readonly heading = input.required<string>();
  readonly part = input('');
  readonly turned = input.required<CurrentPage<unknown>>();
}
