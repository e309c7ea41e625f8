import { effect, signal, untracked, type Signal, type Type, type ViewContainerRef } from '@angular/core';
import { addBundle } from '../../ui/language';

/** A failed import cannot be tried again, so the messages go first, to show that there is a network. */
async function fetchCodes(): Promise<Type<unknown>> {
  await addBundle('result-code');
  return (await import('./unsent-codes')).UnsentCodes;
}

/**
 * Puts the result codes in `slot` whenever there is one. They would not fit the first load, and are wanted only when
 * the network has gone, so they are fetched behind the table's first screen. Each `snapshot` tries again.
 */
export function showCodesIn(slot: Signal<ViewContainerRef | undefined>, snapshot: () => unknown): void {
  const codes = signal<Type<unknown> | undefined>(undefined);
  effect((onCleanup) => {
    const component = codes();
    const shown = component && slot()?.createComponent(component);
    onCleanup(() => shown?.destroy());
    if (!component && snapshot())
      untracked(fetchCodes).then(
        (fetched) => codes.set(fetched),
        () => undefined,
      );
  });
}
