import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** What to tell the monitors when this computer loses or changes its address in the middle of the day. */
@Component({
  selector: 'pc-cut-off-phones',
  imports: [RouterLink],
  template: `
    @if (address.typed(); as host) {
      <p class="notice warn name">
        <strong>{{ t('frame.newAddress', { host }) }}</strong> {{ t('frame.newAddressAdvice') }}
      </p>
    } @else {
      <p class="notice warn">
        <strong>{{ t('frame.offWifi') }}</strong>&ngsp;
        @let offWifiAdvice = t.parts('frame.offWifiAdvice');
        {{ offWifiAdvice[0] }}<a [routerLink]="event.link('round/scan')">{{ offWifiAdvice[1] }}</a
        >{{ offWifiAdvice[2] }}<a [routerLink]="event.link('round/paper')">{{ offWifiAdvice[3] }}</a
        >{{ offWifiAdvice[4] }}
      </p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CutOffPhones {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
}
