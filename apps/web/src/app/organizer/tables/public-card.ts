import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../event/open-event';

/** The way to the public page. On paper it is a poster for the door. */
@Component({
  selector: 'pc-public-card',
  imports: [QrCode],
  template: `
    @if (origin(); as origin) {
      <pc-qr-code label="QR code of the public page" [text]="origin + path()" />
    }
    <div class="grow stack tight">
      <p class="display name poster">{{ event.details()?.name }}</p>
      <h2>Follow the day</h2>
      <p>The clock, pairings, live scores and standings, for families. Nobody has to sign in.</p>
      <a class="name" target="_blank" [href]="path()">{{
        origin() ? origin() + path() : 'Open the public page here'
      }}</a>
    </div>
    @if (origin()) {
      <button type="button" class="button no-print" (click)="printed.emit()">Print as a poster</button>
    }
  `,
  styles: `
    :host {
      gap: 0.75rem 1.25rem;
    }
    pc-qr-code {
      width: 7.5rem;
    }
    @media screen {
      .poster {
        display: none;
      }
    }
    @media print {
      :host {
        flex-direction: column-reverse;
        padding-top: 15mm;
        border: 0;
        background: none;
        box-shadow: none;
        font-size: 16pt;
        text-align: center;
      }
      .grow {
        flex: none;
      }
      h2 {
        font-size: 48pt;
      }
      .poster {
        font-size: 22pt;
      }
      pc-qr-code {
        width: 130mm;
      }
    }
  `,
  host: { class: 'card row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublicCard {
  readonly origin = input.required<string | undefined>();
  readonly printed = output();

  protected readonly event = inject(OpenEvent);
  protected readonly path = computed(() => `/?event=${encodeURIComponent(this.event.details()?.slug ?? '')}`);
}
