import { signal, type Signal } from '@angular/core';

export interface Fold {
  open: Signal<boolean>;
  toggled(event: Event): void;
}

/** The state of a `<details>`. With a name, this device remembers it from game to game. */
export function fold(startsOpen: boolean, name?: string): Fold {
  const key = `plunge.fold.${name}`;
  const open = signal(startsOpen);
  const withStorage = (use: (storage: Storage) => void): void => {
    try {
      if (name) use(localStorage);
    } catch {
      // Storage is blocked or full, so the choice lasts only as long as the page.
    }
  };
  withStorage((storage) => open.set((storage.getItem(key) ?? String(startsOpen)) === 'true'));
  return {
    open,
    toggled({ target }) {
      open.set(target instanceof HTMLDetailsElement && target.open);
      withStorage((storage) => storage.setItem(key, String(open())));
    },
  };
}
