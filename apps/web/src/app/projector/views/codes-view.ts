import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { QrCode } from '../../ui/qr-code';
import { wifiQrText } from '../../ui/wifi-qr-text';
import { FittedText } from '../fitted-text';
import { PublicLink } from '../public-link';
import { ProjectorState } from '../projector-state';

/** The way onto the Wi-Fi, and from there to the public page. */
@Component({
  selector: 'pc-codes-view',
  imports: [FittedText, QrCode],
  template: `
    @if (state.wifi(); as wifi) {
      <section>
        <h2>1. Join the Wi-Fi</h2>
        @if (wifi.password !== null) {
          <pc-qr-code
            label="QR code of the Wi-Fi"
            [text]="wifiQrText({ name: wifi.name, password: wifi.password, hidden: wifi.hidden })"
          />
        } @else {
          <p class="instead">Ask at the desk for the password.</p>
        }
        <p class="words">
          <pc-fitted-text [text]="wifi.name" />
          @if (wifi.password) {
            <pc-fitted-text [text]="'Password: ' + wifi.password" />
          }
        </p>
      </section>
    }
    <section>
      <h2>{{ state.wifi() ? '2. ' : '' }}Follow your team</h2>
      @if (link.reachable) {
        <pc-qr-code label="QR code of the public page" [text]="link.href()" />
        <p class="words"><pc-fitted-text [text]="link.typed()" /></p>
      } @else {
        <p class="instead">Phones cannot reach this address. Open the projector by its link at the desk.</p>
        <p class="words"></p>
      }
    </section>
  `,
  styles: `
    :host {
      display: flex;
      gap: 2rem;
    }
    section {
      display: flex;
      flex: 1;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: 1rem;
      container-type: size;
      text-align: center;
    }
    h2 {
      font-size: min(3.2rem, 9cqw);
    }
    pc-qr-code,
    .instead {
      flex: none;
      width: min(64cqh, 92cqw);
      aspect-ratio: 1;
    }
    .instead {
      display: grid;
      place-items: center;
      padding: 1rem;
      border: 2px dashed var(--line-strong);
      border-radius: var(--radius-large);
      font-size: 1.8rem;
    }
    .words {
      width: 100%;
      min-height: 4.5rem;
      font-size: 1.8rem;
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodesView {
  protected readonly state = inject(ProjectorState);
  protected readonly wifiQrText = wifiQrText;
  protected readonly link = inject(PublicLink);
}
