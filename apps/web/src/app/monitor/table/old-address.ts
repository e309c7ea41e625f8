import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { TableConnection } from './table-connection';

/**
 * Offers to fetch what this phone kept at the desk's last address. The link carries no code, since another device may
 * have that address now. Chrome does not use its cache for a link from another site, so there the tent must be scanned.
 */
@Component({
  selector: 'pc-old-address',
  template: `
    @for (address of old(); track address) {
      <div class="notice warn stack tight name">
        <p>
          <b>Did this phone keep score at {{ address }}?</b> Fetch those scores before you go on. You will
          type the new address, <b>{{ host }}</b>.
        </p>
        <a class="button primary" target="_blank" [href]="address + '/m#moved'">Fetch my scores</a>
        <p class="small">
          If nothing opens, as on Android, scan the old tent or go to its tab. Tap “More”, then “Cannot reach
          the desk?”, then “Has the desk moved to a new address?”
        </p>
        <button type="button" class="button" (click)="declined.set(true)">No, this is another phone</button>
      </div>
    }
  `,
  styles: `
    .notice {
      margin-bottom: 0.75rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OldAddress {
  readonly table = input.required<TableConnection>();

  protected readonly host = location.host;
  protected readonly declined = signal(false);
  protected readonly old = computed(() => {
    const { view, address } = this.table();
    const others = view()?.addresses?.filter(
      (each) => each !== location.origin && each !== address.carriedFrom,
    );
    // "Open here" at the desk is no sign that the address has changed.
    return this.declined() || location.hostname === 'localhost' ? [] : others?.slice(-1);
  });
}
