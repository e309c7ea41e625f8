import { computed, Injectable, signal } from '@angular/core';
import { afterErasure } from '@plunge/scoresheet';
import { isStoredSheet, reconcile, type StoredSheet } from './stored-sheet';
import { MirroredStore } from './mirrored-store';

/** A dozen tournaments' worth, and well within what localStorage allows. */
const MAX_SHEETS = 100;

/** Every sheet on this phone, shared by all its tabs. */
@Injectable({ providedIn: 'root' })
export class SheetStore {
  private readonly store = new MirroredStore<StoredSheet>('sheets');
  private readonly held = signal<ReadonlyMap<string, StoredSheet>>(new Map());

  /** The most recently changed first. */
  readonly sheets = computed(() =>
    [...this.held().values()].sort((one, other) => other.savedAt - one.savedAt),
  );
  readonly failing = this.store.failing.asReadonly();

  async load(): Promise<void> {
    this.catchUp();
    for (const found of await this.store.readDurable()) this.mergeIfValid(found, false);
    for (const { sheet } of this.sheets().slice(MAX_SHEETS)) this.store.remove(sheet.id);
  }

  /** Merges what other tabs have written. It runs before every tap, so that no tab appends to a stale copy. */
  catchUp(): void {
    for (const found of this.store.readChanged()) this.mergeIfValid(found, false);
  }

  /** Merges a copy from the desk or from another address. */
  adopt(found: unknown): void {
    this.mergeIfValid(found, true);
  }

  save(changed: Omit<StoredSheet, 'savedAt'>): void {
    // Later than every other, even if the phone's clock has been set back.
    const savedAt = Math.max(Date.now(), (this.sheets()[0]?.savedAt ?? 0) + 1);
    this.put({ ...changed, savedAt }, true);
  }

  /** Takes the compliments out of these tables' sheets, in memory and in both stores. */
  erase(tableIds: ReadonlySet<string>, erasedAt: number): void {
    for (const stored of this.sheets().filter(({ tableId }) => tableIds.has(tableId))) {
      const sheet = afterErasure(stored.sheet, erasedAt);
      if (sheet !== stored.sheet) this.put({ ...stored, sheet }, true);
    }
  }

  private mergeIfValid(found: unknown, unsaved: boolean): void {
    if (isStoredSheet(found)) this.merge(found, unsaved);
  }

  private merge(found: StoredSheet, unsaved: boolean): void {
    const better = reconcile(this.held().get(found.sheet.id), found);
    if (!better) return;
    if (better.sheet.id === found.sheet.id) this.put(better, unsaved);
    else this.merge(better, true);
  }

  private put(stored: StoredSheet, unsaved: boolean): void {
    this.held.update((held) => new Map(held).set(stored.sheet.id, stored));
    if (!unsaved) return;
    void this.store.write(stored.sheet.id, stored, (old) => {
      if (!isStoredSheet(old)) return false;
      this.merge(old, false);
      const better = reconcile(stored, old)?.sheet;
      return better?.id === stored.sheet.id && better.entries.length > stored.sheet.entries.length;
    });
  }
}
