import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';

/** The way to the public page. */
@Component({
  selector: 'pc-public-page-code',
  imports: [QrCode, RouterLink],
  template: `
    @if (origin(); as origin) {
      <pc-qr-code label="QR code of the public page" [text]="origin + event.publicPath()" />
    }
    <div class="grow stack tight">
      <h2>Follow the day</h2>
      <p>The clock, pairings, live scores and standings, for families. Nobody has to sign in.</p>
      <a class="name" target="_blank" [href]="event.publicPath()">{{
        origin() ? origin() + event.publicPath() : 'Open the public page here'
      }}</a>
    </div>
    @if (origin()) {
      <a class="button" [routerLink]="event.link('print/paper')" [queryParams]="{ what: 'poster' }"
        >Print as a poster</a
      >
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

  protected readonly event = inject(OpenEvent);
}
