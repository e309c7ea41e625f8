import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Brand } from '../../ui/brand';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';

@Component({
  selector: 'pc-poster',
  imports: [Brand, QrCode],
  template: `
    <p class="display name event">{{ event.details()?.name }}</p>
    <h2>Follow the day</h2>
    <p>The clock, pairings, live scores and standings. Nobody has to sign in.</p>
    @if (event.details()?.wifi; as wifi) {
      <p class="name">
        First join the Wi-Fi <strong>{{ wifi.name }}</strong>.
        {{ wifi.hidden ? 'It is hidden, so add it by name.' : '' }}
        {{ wifi.password ? 'Ask at the desk for its password.' : '' }}
      </p>
    }
    <pc-qr-code label="QR code of the public page" [text]="link()" />
    <p class="name">{{ link() }}</p>
    <pc-brand />
  `,
  styles: `
    :host {
      display: block;
      padding-top: 5mm;
      font-size: 15pt;
      text-align: center;
    }
    .event {
      font-size: 22pt;
    }
    h2 {
      font-size: 48pt;
    }
    pc-brand {
      margin-top: 5mm;
    }
    pc-qr-code {
      width: 120mm;
      margin: 5mm auto;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Poster {
  readonly origin = input.required<string>();
  protected readonly event = inject(OpenEvent);
  protected readonly link = computed(() => this.origin() + this.event.publicPath());
}
