import { DestroyRef, inject } from '@angular/core';

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 32;

/**
 * Drops the second half of a double tap anywhere on the page. It would score twice, or press unread whatever the
 * first half brought under the finger. The first half never waits.
 */
export function ignoreDoubleTaps(): void {
  const page = new AbortController();
  const options = { capture: true, signal: page.signal };
  inject(DestroyRef).onDestroy(() => page.abort());

  let touched = false;
  let last: MouseEvent | undefined;
  addEventListener('pointerdown', ({ pointerType }) => (touched = pointerType === 'touch'), options);
  addEventListener(
    'click',
    (click) => {
      // The keyboard's clicks have no count, and a label passes its click on to its field.
      if (click.detail === 0 || (click.target as Element).closest('label, input, textarea')) return;
      // Not every phone counts taps as a mouse counts clicks.
      if ((touched || click.detail > 1) && last && repeats(last, click)) {
        click.preventDefault();
        click.stopPropagation();
      } else last = click;
    },
    options,
  );
}

function repeats(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PX;
}
