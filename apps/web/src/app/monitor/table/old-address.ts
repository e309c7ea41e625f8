import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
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
        <p>
          <b>{{ t('monitor.scoredBefore') }}</b>
        </p>
        @if (fetching()) {
          <ol>
            <li>{{ t('monitor.oldTab') }}</li>
            <li>
              {{ t('monitor.oldSteps') }}
            </li>
            <li>
              @let typeHostWords = t.parts('monitor.typeHost', { host });
              {{ typeHostWords[0] }}<b>{{ typeHostWords[1] }}</b
              >{{ typeHostWords[2] }}
            </li>
          </ol>
          <p class="small">{{ t('monitor.noTab', { link: address + '/m#moved' }) }}</p>
        } @else if (linkOpensCache) {
          <p>
            @let fetchFirstWords = t.parts('monitor.fetchFirst', { host });
            {{ fetchFirstWords[0] }}<b>{{ fetchFirstWords[1] }}</b
            >{{ fetchFirstWords[2] }}
          </p>
          <a
            class="button primary"
            target="_blank"
            [href]="address + '/m#moved'"
            (click)="fetching.set(true)"
            >{{ t('monitor.fetch') }}</a
          >
        } @else {
          <button type="button" class="button primary" (click)="fetching.set(true)">
            {{ t('monitor.fetch') }}
          </button>
        }
        <button type="button" class="button" (click)="decline(address)">
          {{ fetching() ? t('monitor.without') : t('monitor.didNot') }}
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
  protected readonly t = injectTranslator();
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
