import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../event/open-event';

@Component({
  selector: 'pc-poster',
  imports: [QrCode],
  template: `
    <p class="display name event">{{ event.details()?.name }}</p>
    <h2>Follow the day</h2>
    <p>The clock, pairings, live scores and standings. Nobody has to sign in.</p>
    <pc-qr-code label="QR code of the public page" [text]="link()" />
    <p class="name">{{ link() }}</p>
  `,
  styles: `
    :host {
      display: block;
      padding-top: 15mm;
      font-size: 15pt;
      text-align: center;
    }
    .event {
      font-size: 22pt;
    }
    h2 {
      font-size: 48pt;
    }
    pc-qr-code {
      width: 130mm;
      margin: 5mm auto;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Poster {
  readonly origin = input.required<string>();
  protected readonly event = inject(OpenEvent);
  protected readonly link = computed(() => `${this.origin()}/?event=${this.event.details()?.slug}`);
}
