import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';
import { injectTranslator } from '../../../ui/language';

/** How to hold the event when the school's network cannot be made to work. */
@Component({
  selector: 'pc-ways-on',
  imports: [RouterLink],
  template: `
    <h2>{{ t('network.otherWays') }}</h2>
    <ul class="columns plain-list">
      <li class="card stack tight">
        <h3>{{ t('network.byCodes') }}</h3>
        <p>
          @let byCodesHow = t.parts('network.byCodesHow');
          {{ byCodesHow[0] }}<a [routerLink]="event.link('tables/slips')">{{ byCodesHow[1] }}</a
          >{{ byCodesHow[2] }}
        </p>
      </li>
      @if (address.system() === 'hosted') {
        <li class="card stack tight">
          <h3>{{ t('network.laptop') }}</h3>
          <p>
            @let laptopHow = t.parts('network.laptopHow');
            {{ laptopHow[0] }}<a [routerLink]="event.link('files')">{{ laptopHow[1] }}</a
            >{{ laptopHow[2] }}
          </p>
        </li>
      } @else {
        <li class="card stack tight">
          <h3>{{ t('network.router') }}</h3>
          <p>{{ t('network.routerHow') }}</p>
        </li>
        <li class="card stack tight">
          <h3>{{ t('network.hosted') }}</h3>
          <p>
            @let hostedHow = t.parts('network.hostedHow');
            {{ hostedHow[0] }}<a [routerLink]="event.link('files')">{{ hostedHow[1] }}</a
            >{{ hostedHow[2] }}
          </p>
        </li>
      }
      <li class="card stack tight">
        <h3>{{ t('network.paper') }}</h3>
        <p>
          @let paperHow = t.parts('network.paperHow');
          {{ paperHow[0] }}<a [routerLink]="event.link('print')">{{ paperHow[1] }}</a
          >{{ paperHow[2] }}
        </p>
      </li>
    </ul>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaysOn {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
}
