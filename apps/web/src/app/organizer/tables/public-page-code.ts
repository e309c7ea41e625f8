import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';
import { injectTranslator } from '../../ui/language';

/** The way to the public page. */
@Component({
  selector: 'pc-public-page-code',
  imports: [QrCode, RouterLink],
  template: `
    @if (origin(); as origin) {
      <pc-qr-code [label]="t('tables.publicCode')" [text]="origin + event.publicPath()" />
    }
    <div class="grow stack tight">
      <h2>{{ t('tables.publicTitle') }}</h2>
      <p>{{ t('tables.publicHint') }}</p>
      <a class="name" target="_blank" [href]="event.publicPath()">{{
        origin() ? origin() + event.publicPath() : t('tables.openPublic')
      }}</a>
    </div>
    @if (origin()) {
      <a class="button" [routerLink]="event.link('print/paper')" [queryParams]="{ what: 'poster' }">{{
        t('tables.printPoster')
      }}</a>
    }
  `,
  styles: `
    :host {
      gap: 0.75rem 1.25rem;
    }
    pc-qr-code {
      width: 7.5rem;
    }
  `,
  host: { class: 'card row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublicPageCode {
  readonly origin = input.required<string | undefined>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
}
