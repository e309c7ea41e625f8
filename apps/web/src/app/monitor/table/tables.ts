import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { TableView } from '@plunge/contracts';
import { Live } from '../../connection/live';
import { SheetStore } from '../storage/sheet-store';
import { MirroredStore } from '../storage/mirrored-store';
import { TableConnection, type StoredTable } from './table-connection';

const DAY_MS = 24 * 60 * 60_000;

/** The tables that this phone has opened today. Each goes on sending its sheets, whichever is on the screen. */
@Injectable({ providedIn: 'root' })
export class Tables {
  private readonly sheetStore = inject(SheetStore);
  private readonly live = inject(Live);
  private readonly store = new MirroredStore<StoredTable>('tables');
  private readonly remembered = new Map<string, StoredTable>();
  private readonly connections = signal<readonly TableConnection[]>([]);

  /** Those that the monitor is keeping, by number. */
  readonly kept = computed(() =>
    this.connections()
      .filter((connection) => connection.kept() && connection.view())
      .sort((one, other) => one.number() - other.number()),
  );

  constructor() {
    effect(() => {
      for (const connection of this.connections()) {
        // The effect depends on the sheets, because one that another tab or a link brings in must be erased and sent too.
        connection.sheets();
        const late = connection.late();
        const view = connection.view();
        untracked(() => {
          if (view?.erasedAt) this.erase(view, view.erasedAt);
          // No snapshot will tell of an earlier meeting's erasure, so its compliments go as soon as the desk has them.
          const done = view?.table.earlierIds?.filter((id) => late.every(({ tableId }) => tableId !== id));
          this.sheetStore.erase(new Set(done), Infinity);
          connection.post([...connection.sheets(), ...late]);
        });
      }
    });
    effect(() => this.connections().forEach((connection) => this.remember(connection)));
  }

  async load(): Promise<void> {
    this.restore(this.store.readChanged());
    this.restore(await this.store.readDurable());
  }

  open(code: string): TableConnection {
    const connection = this.connectionTo(code);
    connection.openedAt.set(Date.now());
    connection.kept.set(true);
    connection.connect();
    return connection;
  }

  /** The tables with scores that the desk lacks, put away or not. */
  unsent(shown: TableConnection): TableConnection[] {
    // A rehearsal that was thrown away, or a deleted event, will never take its sheets.
    const gone = (connection: TableConnection): boolean =>
      connection.wrongCode() && connection.view()?.event.id !== shown.view()?.event.id;
    return this.connections().filter((connection) => connection.unsent().length > 0 && !gone(connection));
  }

  /** Picks up the other tables of the day. */
  resume(): void {
    for (const { code, openedAt } of this.remembered.values()) {
      if (Math.abs(Date.now() - openedAt) < DAY_MS) this.connectionTo(code);
    }
  }

  /** Drops the event's compliments from every table that this phone has scored, open or not. */
  private erase({ event, table }: TableView, erasedAt: number): void {
    const ofEvent = [...this.remembered.values()].filter(({ view }) => view.event.id === event.id);
    this.sheetStore.erase(new Set([table.id, ...ofEvent.map(({ view }) => view.table.id)]), erasedAt);
    // A snapshot that an earlier release stored holds compliments too. An open table's is replaced as it connects.
    for (const { code } of ofEvent) {
      if (this.connections().some((connection) => connection.code === code)) continue;
      this.store.remove(code);
      this.remembered.delete(code);
    }
  }

  private connectionTo(code: string): TableConnection {
    const known = this.connections().find((connection) => connection.code === code);
    if (known) return known;
    const connection = new TableConnection(code, this.sheetStore, this.live);
    const remembered = this.remembered.get(code);
    if (remembered) connection.restore(remembered);
    connection.connect();
    this.connections.update((connections) => [...connections, connection]);
    return connection;
  }

  private restore(records: unknown[]): void {
    for (const record of records as (StoredTable | undefined)[]) {
      if (!record?.view?.matches) continue;
      if (record.savedAt > (this.remembered.get(record.code)?.savedAt ?? 0))
        this.remembered.set(record.code, record);
    }
  }

  private remember(connection: TableConnection): void {
    const record = connection.remembered();
    if (!record) return;
    const replaced =
      connection.wrongCode() &&
      this.connections().some(
        (other) => !other.wrongCode() && other.view()?.table.id === record.view.table.id,
      );
    if (!replaced) {
      void this.store.write(connection.code, record);
      return;
    }
    connection.disconnect();
    this.store.remove(connection.code);
    this.remembered.delete(connection.code);
    this.connections.update((connections) => connections.filter((each) => each !== connection));
  }
}
