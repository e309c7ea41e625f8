import { inject, Injectable, signal } from '@angular/core';
import {
  NavigationError,
  NavigationStart,
  Router,
  type PreloadingStrategy,
  type Route,
} from '@angular/router';
import { catchError, EMPTY, switchMap, timer, type Observable } from 'rxjs';
import { addBundle } from '../ui/language';

const PRELOAD_AFTER_MS = 1500;

/** The desk opens with the messages of sign-in and the list of events. The rest come with the first screen to need them. */
export async function withMessages<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  const [loaded] = await Promise.all([loading, addBundle('desk')]);
  return loaded;
}

/**
 * Downloads every other screen, and so its messages, soon after the first has opened. From then on, the desk reaches them all while the
 * server is down, and after an upgrade has renamed their files.
 */
@Injectable({ providedIn: 'root' })
export class DelayedPreloading implements PreloadingStrategy {
  preload(_route: Route, load: () => Observable<unknown>): Observable<unknown> {
    return timer(PRELOAD_AFTER_MS).pipe(
      switchMap(load),
      catchError(() => EMPTY),
    );
  }
}

/**
 * Recovers from a screen that was not preloaded in time. It takes a new page load, because a browser remembers a
 * failed import, and because only the new page knows an upgrade's file names.
 */
@Injectable({ providedIn: 'root' })
export class ScreenLoadFailure {
  private readonly router = inject(Router);

  /** The address of the screen that the organizer asked for and did not get. */
  readonly url = signal<string | undefined>(undefined);

  constructor() {
    this.router.events.subscribe((event) => {
      if (event instanceof NavigationStart) this.url.set(undefined);
      if (event instanceof NavigationError) this.fail(event.url);
    });
  }

  async retry(url: string): Promise<void> {
    // With the server down, a page load would replace the desk with the browser's error page.
    const response = await fetch('/desk', { cache: 'no-store' }).catch(() => undefined);
    if (!response?.ok || this.url() !== url) return;
    if (this.router.navigated) location.assign(url);
    else location.reload();
  }

  private fail(url: string): void {
    this.url.set(url);
    // Retrying the page's first screen unasked could go on forever. The router has reset the address, so put it back.
    if (this.router.navigated) void this.retry(url);
    else history.replaceState(null, '', url);
  }
}
