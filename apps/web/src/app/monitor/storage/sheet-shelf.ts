import { computed, Injectable, signal } from '@angular/core';
import { afterErasure } from '@plunge/scoresheet';
import { isKeptSheet, reconcile, type KeptSheet } from './kept-sheet';
import { TwinStore } from './twin-store';

/** A dozen tournaments' worth, and well within what localStorage allows. */
const SHEETS_KEPT = 100;

/** Every sheet on this phone, shared by all its tabs. */
@Injectable({ providedIn: 'root' })
export class SheetShelf {
  private readonly store = new TwinStore<KeptSheet>('sheets');
  private readonly held = signal<ReadonlyMap<string, KeptSheet>>(new Map());

  /** The most recently changed first. */
  readonly sheets = computed(() =>
    [...this.held().values()].sort((one, other) => other.savedAt - one.savedAt),
  );
  readonly failing = this.store.failing.asReadonly();

  async load(): Promise<void> {
    this.catchUp();
    for (const found of await this.store.readDurable()) this.takeIn(found, false);
    for (const { sheet } of this.sheets().slice(SHEETS_KEPT)) this.store.remove(sheet.id);
  }

  /** Takes in what other tabs have written. It comes before every tap, so that no tab appends to a stale copy. */
  catchUp(): void {
    for (const found of this.store.readChanged()) this.takeIn(found, false);
  }

  /** Takes in a copy from the desk or from another address. */
  adopt(found: unknown): void {
    this.takeIn(found, true);
  }

  save(changed: Omit<KeptSheet, 'savedAt'>): void {
    // Later than every other, even if the phone's clock has been set back.
    const savedAt = Math.max(Date.now(), (this.sheets()[0]?.savedAt ?? 0) + 1);
    this.put({ ...changed, savedAt }, true);
  }

  /** Takes the compliments out of these tables' sheets, in memory and in both stores. */
  erase(tableIds: ReadonlySet<string>, erasedAt: number): void {
    for (const kept of this.sheets().filter(({ tableId }) => tableIds.has(tableId))) {
      const sheet = afterErasure(kept.sheet, erasedAt);
      if (sheet !== kept.sheet) this.put({ ...kept, sheet }, true);
    }
  }

  private takeIn(found: unknown, unsaved: boolean): void {
    if (isKeptSheet(found)) this.merge(found, unsaved);
  }

  private merge(found: KeptSheet, unsaved: boolean): void {
    const better = reconcile(this.held().get(found.sheet.id), found);
    if (!better) return;
    if (better.sheet.id === found.sheet.id) this.put(better, unsaved);
    else this.merge(better, true);
  }

  private put(kept: KeptSheet, unsaved: boolean): void {
    this.held.update((held) => new Map(held).set(kept.sheet.id, kept));
    if (!unsaved) return;
    void this.store.write(kept.sheet.id, kept, (old) => {
      if (!isKeptSheet(old)) return false;
      this.merge(old, false);
      const better = reconcile(kept, old)?.sheet;
      return better?.id === kept.sheet.id && better.entries.length > kept.sheet.entries.length;
    });
  }
}
