import { inject, Injectable, signal } from '@angular/core';
import { skip, throttleTime } from 'rxjs';
import { ServerConnection } from '../../connection/server-connection';

const RENEW_EVERY_MS = 10 * 60_000;

/** Plain HTTP has no service worker, so the browser's own cache is what opens this page with no network. */
@Injectable({ providedIn: 'root' })
export class PageCache {
  /** The desk has been upgraded since this page was cached. */
  readonly outdated = signal(false);

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(skip(justDownloaded() ? 1 : 0), throttleTime(RENEW_EVERY_MS))
      .subscribe(() => void this.renew().catch(() => undefined));
  }

  /** A newer page is left out of the cache until it is opened: offline, it would lack its scripts. */
  private async renew(): Promise<void> {
    const response = await fetch('/m', { cache: 'no-store' });
    if (!response.ok) return;
    const latest = await response.text();
    const parts = [...document.querySelectorAll('script[src]')].map(
      (script) => script.getAttribute('src') ?? '',
    );
    this.outdated.set(!parts.every((part) => latest.includes(part)));
    if (!this.outdated()) await (await fetch('/m', { cache: 'reload' })).text();
  }
}

function justDownloaded(): boolean {
  const [page] = performance.getEntriesByType('navigation');
  return page instanceof PerformanceResourceTiming && page.transferSize > 0;
}
