import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { typedAddress } from '../../ui/typed-address';
import type { TableConnection } from './table-connection';

/**
 * Offers to fetch what this phone kept at the desk's last address. The link carries no code, since another device may
 * have that address now.
 */
@Component({
  selector: 'pc-old-address',
  template: `
    @if (old(); as address) {
      <div class="notice warn stack tight name">
        <p><b>Did this phone keep score before the desk's address changed?</b></p>
        @if (fetching()) {
          <ol>
            <li>Go to the earlier tab, or scan the old tent.</li>
            <li>
              On that page, tap “More”, then “Cannot reach the desk?”, then “Has the desk moved to a new
              address?”
            </li>
            <li>
              Type <b>{{ host }}</b>
            </li>
          </ol>
          <p class="small">No tab and no tent? Type {{ address }}/m#moved in a new tab.</p>
        } @else if (linkOpensCache) {
          <p>
            Fetch those scores first. You will type <b>{{ host }}</b>.
          </p>
          <a class="button primary" target="_blank" [href]="address + '/m#moved'" (click)="fetching.set(true)"
            >Fetch my scores</a
          >
        } @else {
          <button type="button" class="button primary" (click)="fetching.set(true)">Fetch my scores</button>
        }
        <button type="button" class="button" (click)="decline(address)">
          {{ fetching() ? 'Go on without them' : 'No, it did not' }}
        </button>
      </div>
    }
  `,
  styles: `
    .notice {
      margin-bottom: 0.75rem;
    }
    ol {
      margin: 0;
      padding-left: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OldAddress {
  readonly table = input.required<TableConnection>();

  protected readonly host = typedAddress(location.origin);
  /** Chromium does not use its cache for a link from another site, so there a link would lead to an error page. */
  protected readonly linkOpensCache = !navigator.userAgent.includes('Chrome/');
  protected readonly fetching = signal(false);
  protected readonly old = computed(() => {
    const { view, address, dismissed } = this.table();
    const settled = [location.origin, address.carriedFrom, ...dismissed()];
    // "Open here" at the desk is no sign that the address has changed.
    return location.hostname === 'localhost'
      ? undefined
      : view()?.addresses?.findLast((each) => !settled.includes(each));
  });

  protected decline(address: string): void {
    this.table().dismissed.update((closed) => [...closed, address]);
    this.fetching.set(false);
  }
}
