import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskTable } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { Brand } from '../../ui/brand';
import { QrCode } from '../../ui/qr-code';
import { wifiQrText } from '../../ui/wifi-qr-text';
import { OpenEvent } from '../state/open-event';
import { InEachLanguage } from './in-each-language';
import { PrintLanguage } from './print-language';

/** A page to fold in two. One side shows the table's number to the room, and the other gets its monitor's phone on. */
@Component({
  selector: 'pc-table-tent',
  imports: [Brand, InEachLanguage, QrCode],
  template: `
    @let words = messages();
    <div class="side back" aria-hidden="true">
      <p class="display word"><pc-in-each-language class="inline" [message]="words.word" /></p>
      <p class="display huge">{{ table().number }}</p>
      <p class="name">{{ event.details()?.name }}</p>
      <p><pc-brand /></p>
    </div>
    <div class="side front">
      <h2><pc-in-each-language class="inline" [message]="words.table" /></h2>
      <div class="steps">
        @if (wifi(); as wifi) {
          <div>
            <h3><pc-in-each-language [message]="words.join" /></h3>
            <pc-qr-code [label]="printing.t('print.tents.wifiCode')" [text]="wifiQrText(wifi)" />
            <p class="name">
              <strong>{{ wifi.name }}</strong>
            </p>
            @if (wifi.password) {
              <p class="name">
                <pc-in-each-language class="inline" [message]="words.password" />:
                <span class="typed">{{ wifi.password }}</span>
              </p>
            }
            @if (wifi.hidden) {
              <p><pc-in-each-language [message]="words.hidden" /></p>
            }
          </div>
        }
        <div>
          <h3><pc-in-each-language [message]="words.scan" /></h3>
          <pc-qr-code
            [label]="printing.t('print.tents.tableCode', { number: table().number })"
            [text]="origin() + '/m#' + table().code"
          />
          <p class="name"><pc-in-each-language [message]="words.orType" /></p>
          <p class="typed code">{{ table().code }}</p>
        </div>
      </div>
      <p><pc-in-each-language [message]="words.camera" /></p>
      <p><pc-in-each-language [message]="words.again" /></p>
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
    :host(.both) .front {
      font-size: 9.5pt;
      line-height: 1.2;
    }
    :host(.both) h2 {
      font-size: 24pt;
    }
    :host(.both) h3 {
      font-size: 13pt;
    }
    :host(.both) pc-qr-code {
      width: 48mm;
    }
  `,
  host: { class: 'leaf', '[class.both]': 'printing.inBoth()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableTent {
  readonly table = input.required<DeskTable>();
  readonly origin = input.required<string>();
  protected readonly event = inject(OpenEvent);
  protected readonly printing = inject(PrintLanguage);
  protected readonly wifi = computed(() => this.event.details()?.wifi);
  protected readonly wifiQrText = wifiQrText;
  protected readonly messages = computed(() => ({
    word: msg('print.table'),
    table: msg('common.table', { number: this.table().number }),
    join: msg('print.tents.join'),
    password: msg('print.tents.password'),
    hidden: msg('print.tents.hidden'),
    scan: msg(this.wifi() ? 'print.tents.scanSecond' : 'print.tents.scan'),
    orType: msg('print.tents.orType', { address: `${this.origin()}/m` }),
    camera: msg('print.tents.camera'),
    again: msg('print.tents.again'),
  }));
}
