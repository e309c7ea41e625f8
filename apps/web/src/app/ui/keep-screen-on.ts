import { DestroyRef, inject } from '@angular/core';

/**
 * Holds a wake lock for as long as the calling component lasts. Only HTTPS and localhost have one. The browser lets go
 * of it when the page is hidden, and Safari may grant it only after a click, so it is asked for again at both.
 */
export function keepScreenOn(): void {
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const take = (): void => {
    lock = lock
      .then((held) => (document.hidden || held?.released === false ? held : navigator.wakeLock.request()))
      .catch(() => undefined);
  };
  const events = ['visibilitychange', 'click'];
  for (const name of events) document.addEventListener(name, take);
  inject(DestroyRef).onDestroy(() => {
    for (const name of events) document.removeEventListener(name, take);
    void lock.then((held) => held?.release());
  });
  take();
}
