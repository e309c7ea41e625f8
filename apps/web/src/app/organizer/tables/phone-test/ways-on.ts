import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';

/** How to hold the event when the school's network cannot be made to work. */
@Component({
  selector: 'pc-ways-on',
  imports: [RouterLink],
  template: `
    <h2>Other ways to hold the event</h2>
    <ul class="columns plain-list">
      @if (address.system() === 'hosted') {
        <li class="card stack tight">
          <h3>A laptop and a travel router</h3>
          <p>
            Run Plunge Console on a laptop, with a small Wi-Fi router of your own. Neither needs the internet.
            <a [routerLink]="event.link('files')">Download the event file</a> and open it there.
          </p>
        </li>
      } @else {
        <li class="card stack tight">
          <h3>A travel router</h3>
          <p>
            Bring a small Wi-Fi router, and join this computer and the phones to it. It needs no internet.
            Check how many devices it takes: a phone's hotspot takes only 5 to 10.
          </p>
        </li>
        <li class="card stack tight">
          <h3>A hosted console</h3>
          <p>
            Your district can run Plunge Console on the web, where any phone with the internet reaches it.
            <a [routerLink]="event.link('files')">Download the event file</a> and open it there.
          </p>
        </li>
      }
      <li class="card stack tight">
        <h3>Paper</h3>
        <p>
          <a [routerLink]="event.link('print')">Print score sheets</a>, and type in each table's totals at the
          desk. Pairings, standings and awards work as usual.
        </p>
      </li>
    </ul>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaysOn {
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
}
