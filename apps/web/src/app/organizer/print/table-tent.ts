import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskTable } from '@plunge/contracts';
import { Brand } from '../../ui/brand';
import { QrCode } from '../../ui/qr-code';
import { wifiQrText } from '../../ui/wifi-qr-text';
import { OpenEvent } from '../state/open-event';

/** A page to fold in two. One side shows the table's number to the room, and the other gets its monitor's phone on. */
@Component({
  selector: 'pc-table-tent',
  imports: [Brand, QrCode],
  template: `
    <div class="side back" aria-hidden="true">
      <p class="display word">Table</p>
      <p class="display huge">{{ table().number }}</p>
      <p class="name">{{ event.details()?.name }}</p>
      <p><pc-brand /></p>
    </div>
    <div class="side">
      <h2>Table {{ table().number }}</h2>
      <div class="steps">
        @if (wifi(); as wifi) {
          <div>
            <h3>1. Join the Wi-Fi</h3>
            <pc-qr-code label="QR code that joins the Wi-Fi" [text]="wifiQrText(wifi)" />
            <p class="name">
              <strong>{{ wifi.name }}</strong>
            </p>
            @if (wifi.password) {
              <p class="name">
                Password: <span class="typed">{{ wifi.password }}</span>
              </p>
            }
            @if (wifi.hidden) {
              <p>This network is hidden. Scan the code, or add it by name.</p>
            }
          </div>
        }
        <div>
          <h3>{{ wifi() ? '2. ' : '' }}Scan to keep score</h3>
          <pc-qr-code
            [label]="'QR code of table ' + table().number"
            [text]="origin() + '/m#' + table().code"
          />
          <p class="name">
            Or open <strong>{{ origin() }}/m</strong> and type
          </p>
          <p class="typed code">{{ table().code }}</p>
        </div>
      </div>
      <p>
        Scan with the phone's <strong>camera app</strong>. If the phone says that the Wi-Fi has no internet,
        choose to <strong>stay connected</strong>.
      </p>
      <p>For this table's monitor. <strong>Page gone? Scan again.</strong></p>
    </div>
  `,
  styles: `
    :host {
      display: block;
      text-align: center;
    }
    @media screen {
      :host {
        content-visibility: auto;
        contain-intrinsic-height: auto 256mm;
      }
    }
    .side {
      display: flex;
      flex-direction: column;
      justify-content: center;
      gap: 2mm;
      height: 128mm;
    }
    .back {
      border-top: 1px dashed;
      rotate: 180deg;
    }
    .word {
      font-size: 36pt;
    }
    .huge {
      font-size: 190pt;
      line-height: 0.95;
    }
    h2 {
      font-size: 32pt;
    }
    h3 {
      font-size: 15pt;
    }
    .steps {
      display: flex;
      justify-content: space-around;
    }
    .steps > * {
      width: 88mm;
    }
    pc-qr-code {
      width: 56mm;
      margin: auto;
    }
    .typed {
      font-family: ui-monospace, Menlo, Consolas, monospace;
      font-weight: 700;
    }
    .code {
      font-size: 19pt;
      letter-spacing: 0.06em;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableTent {
  readonly table = input.required<DeskTable>();
  readonly origin = input.required<string>();
  protected readonly event = inject(OpenEvent);
  protected readonly wifi = computed(() => this.event.details()?.wifi);
  protected readonly wifiQrText = wifiQrText;
}
