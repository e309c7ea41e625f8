import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Brand } from '../../ui/brand';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';
import { PrintLanguage } from './print-language';
import { Stressed } from './stressed';

@Component({
  selector: 'pc-poster',
  imports: [Brand, QrCode, Stressed],
  template: `
    <p class="display name event">{{ event.details()?.name }}</p>
    @for (t of printing.translators(); track $index) {
      <section [lang]="t.language()">
        <h2>{{ t('print.poster.heading') }}</h2>
        <p>{{ t('print.poster.what') }}</p>
        @if (event.details()?.wifi; as wifi) {
          <p class="name">
            <pc-stressed [parts]="t.parts('print.poster.wifi', { name: wifi.name })" />
            {{ wifi.hidden ? t('print.poster.hidden') : '' }}
            {{ wifi.password ? t('print.poster.password') : '' }}
          </p>
        }
      </section>
    }
    <pc-qr-code [label]="printing.t('print.poster.code')" [text]="link()" />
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
    :host(.both) {
      font-size: 13pt;
    }
    :host(.both) section {
      margin-top: 4mm;
    }
    :host(.both) h2 {
      font-size: 34pt;
    }
    :host(.both) pc-qr-code {
      width: 95mm;
    }
  `,
  host: { class: 'leaf', '[class.both]': 'printing.inBoth()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Poster {
  readonly origin = input.required<string>();
  protected readonly event = inject(OpenEvent);
  protected readonly printing = inject(PrintLanguage);
  protected readonly link = computed(() => this.origin() + this.event.publicPath());
}
