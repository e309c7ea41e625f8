import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { listed } from '../../ui/wording';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** Names the tables whose phones may still hold scores under an address that the console no longer has. */
@Component({
  selector: 'pc-left-behind',
  imports: [Refusal, RouterLink],
  template: `
    <p><strong>The desk's address has changed, and scores may be left on phones.</strong></p>
    @if (numbers(false); as numbers) {
      <p>
        Tables not heard from since: <strong>{{ numbers }}</strong>.
      </p>
    }
    @if (numbers(true); as numbers) {
      <p>
        Tables that have opened the new address, but not fetched their scores: <strong>{{ numbers }}</strong>.
      </p>
    }
    <p class="name">
      Each monitor opens the earlier page, or scans the old tent. They tap “More”, then “Cannot reach the
      desk?”, then “Has the desk moved to a new address?”, and type <strong>{{ address.typed() }}</strong>. If
      that page is gone, <a [routerLink]="event.link('round/paper')">enter the result by hand</a>.
    </p>
    <div class="row">
      <button
        type="button"
        class="button compact"
        [attr.aria-disabled]="forgetting.busy()"
        (click)="forget()"
      >
        Stop waiting for these tables
      </button>
    </div>
    <pc-refusal [of]="forgetting" />
  `,
  host: { class: 'notice warn stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeftBehind {
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly forgetting = new Attempt();

  protected numbers(heardSince: boolean): string {
    const tables = this.address.leftBehind().filter((table) => table.heardSince === heardSince);
    return listed(
      tables.map(({ number }) => number),
      Infinity,
    );
  }

  protected forget(): void {
    const addresses = [...new Set(this.address.leftBehind().flatMap(({ gone }) => gone))];
    void this.forgetting.run(() => this.event.ask('POST ~/old-addresses/forget', { body: { addresses } }));
  }
}
