import { effect, linkedSignal, type WritableSignal } from '@angular/core';

/** Enough for a phone that keeps several tables. */
const MAX_TURNS = 6;

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, so the value lasts only as long as the page.
  }
}

function storedSignal<Value>(load: () => Value, save: (value: Value) => void): WritableSignal<Value> {
  const value = linkedSignal(load);
  effect(() => JSON.stringify(value()) !== JSON.stringify(load()) && save(value()));
  return value;
}

/** Whether a drawer is open, which this device remembers from game to game. */
export function storedToggle(name: string, startsOpen: boolean): WritableSignal<boolean> {
  const key = `plunge.fold.${name}`;
  return storedSignal(
    () => Boolean(read(key) ?? startsOpen),
    (open) => write(key, open),
  );
}

/** Something entered in a checker. It is blank in each new turn, and outlasts a reload or an undo. */
export function storedEntry<Value>(name: string, turn: () => string, blank: Value): WritableSignal<Value> {
  const key = `plunge.jotting.${name}`;
  const byTurn = (): Record<string, Value> => ({ ...(read(key) as object) });
  return storedSignal(
    () => byTurn()[turn()] ?? blank,
    (value) =>
      write(key, Object.fromEntries(Object.entries({ ...byTurn(), [turn()]: value }).slice(-MAX_TURNS))),
  );
}
