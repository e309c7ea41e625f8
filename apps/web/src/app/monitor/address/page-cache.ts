import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { isSubmitted } from '@plunge/scoresheet';
import { skip, throttleTime } from 'rxjs';
import { ServerConnection } from '../../connection/server-connection';
import { bundleFiles } from '../../ui/language';
import { SheetStore } from '../storage/sheet-store';

const RENEW_EVERY_MS = 10 * 60_000;

/** Opens this page with no network: on HTTPS by `monitor-worker.js`, and on plain HTTP by the browser's own cache. */
@Injectable({ providedIn: 'root' })
export class PageCache {
  private readonly sheetStore = inject(SheetStore);
  private readonly hasWorker = location.protocol === 'https:' && 'serviceWorker' in navigator;

  /** The desk has been upgraded since this page was cached. */
  readonly outdated = signal(false);

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(skip(justDownloaded() ? 1 : 0), throttleTime(RENEW_EVERY_MS))
      .subscribe(() => void this.renew().catch(() => undefined));
    if (this.hasWorker) this.informWorker();
  }

  /** The monitor has asked for the newer version, so a match that was left unfinished does not hold it back. */
  async update(): Promise<void> {
    if (this.hasWorker) await caches.delete('monitor-match').catch(() => undefined);
    location.reload();
  }

  private informWorker(): void {
    const { serviceWorker } = navigator;
    const server = inject(ServerConnection);
    serviceWorker.register('/monitor-worker.js', { scope: '/m' }).catch(() => undefined);
    const tappedAt = computed(
      () => this.sheetStore.sheets().find(({ sheet }) => !isSubmitted(sheet))?.savedAt ?? 0,
    );
    effect(() => {
      // A worker that could not keep the page tries again when the network is back.
      server.state();
      // The browser lists only a page's first 250 requests, and the language may be switched long after those.
      const loaded = performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .concat(bundleFiles().map((file) => new URL(file, document.baseURI).href));
      const message = { parts: ownParts(), loaded, tappedAt: tappedAt() };
      void serviceWorker.ready.then(({ active }) => active?.postMessage(message));
    });
  }

  /** A newer page is left out of the cache until it is opened: offline, it would lack its scripts. */
  private async renew(): Promise<void> {
    const response = await fetch('/m', { cache: 'no-store' });
    if (!response.ok) return;
    const latest = await response.text();
    this.outdated.set(!ownParts().every((part) => latest.includes(part)));
    if (!this.outdated()) await (await fetch('/m', { cache: 'reload' })).text();
  }
}

/** Each version has other names for these files. */
function ownParts(): string[] {
  return [...document.querySelectorAll('script[src]')].map((script) => script.getAttribute('src') ?? '');
}

function justDownloaded(): boolean {
  const [page] = performance.getEntriesByType('navigation');
  return page instanceof PerformanceResourceTiming && page.transferSize > 0;
}
