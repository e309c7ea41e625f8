import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { TableView } from '@plunge/contracts';
import { Live } from '../../connection/live';
import { SheetShelf } from '../storage/sheet-shelf';
import { TwinStore } from '../storage/twin-store';
import { TableLink, type RememberedTable } from './table-link';

const DAY_MS = 24 * 60 * 60_000;

/** The tables that this phone has opened today. Each goes on sending its sheets, whichever is on the screen. */
@Injectable({ providedIn: 'root' })
export class Tables {
  private readonly shelf = inject(SheetShelf);
  private readonly live = inject(Live);
  private readonly store = new TwinStore<RememberedTable>('tables');
  private readonly remembered = new Map<string, RememberedTable>();
  private readonly links = signal<readonly TableLink[]>([]);

  /** Those that the monitor is keeping, by number. */
  readonly kept = computed(() =>
    this.links()
      .filter((link) => link.kept() && link.view())
      .sort((one, other) => one.number() - other.number()),
  );

  constructor() {
    effect(() => {
      for (const link of this.links()) {
        // Read for its changes: a sheet that another tab or a link brings in must be erased and sent too.
        link.sheets();
        const view = link.view();
        untracked(() => {
          if (view?.erasedAt) this.erase(view, view.erasedAt);
          link.post(link.sheets());
        });
      }
    });
    effect(() => this.links().forEach((link) => this.remember(link)));
  }

  async load(): Promise<void> {
    this.recall(this.store.readChanged());
    this.recall(await this.store.readDurable());
  }

  open(code: string): TableLink {
    const link = this.linkTo(code);
    link.openedAt.set(Date.now());
    link.kept.set(true);
    link.listen();
    return link;
  }

  /** The tables with scores that the desk lacks, put away or not. */
  unsent(shown: TableLink): TableLink[] {
    // A rehearsal that was thrown away, or a deleted event, will never take its sheets.
    const gone = (link: TableLink): boolean =>
      link.wrongCode() && link.view()?.event.id !== shown.view()?.event.id;
    return this.links().filter((link) => link.unsent().length > 0 && !gone(link));
  }

  /** Picks up the other tables of the day. */
  resume(): void {
    for (const { code, openedAt } of this.remembered.values()) {
      if (Math.abs(Date.now() - openedAt) < DAY_MS) this.linkTo(code);
    }
  }

  /** Drops the event's compliments from every table that this phone has scored, open or not. */
  private erase({ event, table }: TableView, erasedAt: number): void {
    const ofEvent = [...this.remembered.values()].filter(({ view }) => view.event.id === event.id);
    this.shelf.erase(new Set([table.id, ...ofEvent.map(({ view }) => view.table.id)]), erasedAt);
    // A snapshot that an earlier release stored holds compliments too. An open table's is replaced as it connects.
    for (const { code } of ofEvent) {
      if (this.links().some((link) => link.code === code)) continue;
      this.store.remove(code);
      this.remembered.delete(code);
    }
  }

  private linkTo(code: string): TableLink {
    const known = this.links().find((link) => link.code === code);
    if (known) return known;
    const link = new TableLink(code, this.shelf, this.live);
    const remembered = this.remembered.get(code);
    if (remembered) link.recall(remembered);
    link.listen();
    this.links.update((links) => [...links, link]);
    return link;
  }

  private recall(records: unknown[]): void {
    for (const record of records as (RememberedTable | undefined)[]) {
      if (!record?.view?.matches) continue;
      if (record.savedAt > (this.remembered.get(record.code)?.savedAt ?? 0))
        this.remembered.set(record.code, record);
    }
  }

  private remember(link: TableLink): void {
    const record = link.remembered();
    if (!record) return;
    const replaced =
      link.wrongCode() &&
      this.links().some((other) => !other.wrongCode() && other.view()?.table.id === record.view.table.id);
    if (!replaced) {
      void this.store.write(link.code, record);
      return;
    }
    link.hangUp();
    this.store.remove(link.code);
    this.remembered.delete(link.code);
    this.links.update((links) => links.filter((each) => each !== link));
  }
}
