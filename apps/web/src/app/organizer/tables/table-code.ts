import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { DeskTable } from '@plunge/contracts';
import { QrCode } from '../../ui/qr-code';
import { injectTranslator } from '../../ui/language';

/** A table's code on screen: as a QR code that opens its monitor's page, and in letters to type. */
@Component({
  selector: 'pc-table-code',
  imports: [QrCode],
  template: `
    <h2>{{ t('common.table', { number: table().number }) }}</h2>
    @if (origin(); as origin) {
      <pc-qr-code
        [text]="origin + '/m#' + table().code"
        [label]="t('tables.qrCode', { number: table().number })"
      />
      <p class="small name">
        @let orType = t.parts('tables.orType', { address: origin + '/m' });
        {{ orType[0] }}<strong>{{ orType[1] }}</strong
        >{{ orType[2] }}
      </p>
    }
    <p class="code">{{ table().code }}</p>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 0.25rem;
      text-align: center;
    }
    pc-qr-code {
      width: 9rem;
    }
    .code {
      font:
        700 1.25rem ui-monospace,
        Menlo,
        Consolas,
        monospace;
      letter-spacing: 0.06em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableCode {
  readonly table = input.required<DeskTable>();
  /** Undefined if no phone can reach the server. */
  readonly origin = input.required<string | undefined>();

  protected readonly t = injectTranslator();
}
