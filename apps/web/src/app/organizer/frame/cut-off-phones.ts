import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** What to tell the monitors when this computer loses or changes its address in the middle of the day. */
@Component({
  selector: 'pc-cut-off-phones',
  imports: [RouterLink],
  template: `
    @if (address.typed(); as host) {
      <p class="notice warn name">
        <strong>The desk's new address is {{ host }}.</strong> To bring their scores along, monitors join this
        Wi-Fi, tap “More”, then “Cannot reach the desk?”, and type it in.
      </p>
    } @else {
      <p class="notice warn">
        <strong>This computer is off the Wi-Fi. Play on:</strong> each phone keeps its scores, and sends them
        when it is back. If the round ends first,
        <a [routerLink]="event.link('round/paper')">type them in from the phones</a>.
      </p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CutOffPhones {
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
}
