import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { DeskTable } from '@plunge/contracts';
import { QrCode } from '../../ui/qr-code';

/** A table's code on screen: as a QR code that opens its monitor's page, and in letters to type. */
@Component({
  selector: 'pc-table-code',
  imports: [QrCode],
  template: `
    <h2>Table {{ table().number }}</h2>
    @if (origin(); as origin) {
      <pc-qr-code [text]="origin + '/m#' + table().code" [label]="'QR code of table ' + table().number" />
      <p class="small name">
        Or open <strong>{{ origin }}/m</strong> and type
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
}
