import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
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
        <h2>{{ t('projector.join') }}</h2>
        @if (wifi.password !== null) {
          <pc-qr-code
            [label]="t('projector.wifiCode')"
            [text]="wifiQrText({ name: wifi.name, password: wifi.password, hidden: wifi.hidden })"
          />
        } @else {
          <p class="instead">{{ t('projector.askPassword') }}</p>
        }
        <p class="words">
          <pc-fitted-text [text]="wifi.name" />
          @if (wifi.password) {
            <pc-fitted-text [text]="t('projector.password', { password: wifi.password })" />
          }
        </p>
      </section>
    }
    <section>
      <h2>{{ t('projector.follow', { second: !!state.wifi() }) }}</h2>
      @if (link.reachable) {
        <pc-qr-code [label]="t('projector.pageCode')" [text]="link.href()" />
        <p class="words"><pc-fitted-text [text]="link.typed()" /></p>
      } @else {
        <p class="instead">{{ t('projector.localOnly') }}</p>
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
  protected readonly t = injectTranslator();
  protected readonly state = inject(ProjectorState);
  protected readonly wifiQrText = wifiQrText;
  protected readonly link = inject(PublicLink);
}
