import { effect, inject } from '@angular/core';
import { WatchedEvent } from './watched-event';

/** Names the browser's tab, and so a bookmark or a shared link. While `subject` is undefined, another view does. */
export function keepPageTitle(subject: () => string | undefined): void {
  const event = inject(WatchedEvent);
  effect(() => {
    const words = subject();
    if (words !== undefined)
      document.title = [words, event.view()?.name ?? 'Plunge Console'].filter(Boolean).join(' · ');
  });
}
