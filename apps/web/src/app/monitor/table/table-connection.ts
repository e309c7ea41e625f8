import { computed, signal } from '@angular/core';
import type { Problem, TableView } from '@plunge/contracts';
import { Outbox, compareEntries, type Answer, type Delivery, type Sheet } from '@plunge/scoresheet';
import { repeat, takeWhile, type Subscription } from 'rxjs';
import { isRetryable, request, RequestFailure, saidBy } from '../../connection/http';
import type { Live } from '../../connection/live';
import type { StoredSheet } from '../storage/stored-sheet';
import type { SheetStore } from '../storage/sheet-store';
import { TableAddress } from './table-address';
import { TableCalls, type PendingCall } from './table-calls';

const MAX_RETRY_DELAY_MS = 5000;
const ASK_AGAIN_MS = 10_000;
/** Starting a request takes a slow phone a while, so the tap is drawn before it. */
const DRAW_FIRST_MS = 60;

/** What a phone remembers of a table, so that the page opens with no network. */
export interface StoredTable {
  code: string;
  view: TableView;
  savedAt: number;
  /** When its code was last scanned. */
  openedAt: number;
  /** The monitor has not put it away. */
  kept: boolean;
  calls: readonly PendingCall[];
  dismissed: readonly string[];
}

/** One table's connection to the server: it receives the table's snapshots, and sends its sheets and calls. */
export class TableConnection {
  private watching?: Subscription;
  private readonly deliveries = signal(0);
  private readonly outbox = new Outbox({
    send: (sheet) => this.send(sheet),
    later: (retry, failures) => setTimeout(retry, Math.min(MAX_RETRY_DELAY_MS, 500 * failures)),
    changed: () => this.deliveries.update((count) => count + 1),
  });

  readonly view = signal<TableView | undefined>(undefined);
  /** Why the server is refusing this table at the moment. */
  readonly problem = signal<Problem | undefined>(undefined);
  readonly wrongCode = computed(() => this.problem()?.code === 'wrong-code');
  readonly number = computed(() => this.view()?.table.number ?? 0);
  readonly openedAt = signal(0);
  readonly kept = signal(true);
  /** The announcements that the monitor has closed, the old addresses that they have passed up, and the late sheets that are in. */
  readonly dismissed = signal<readonly string[]>([]);
  readonly calls: TableCalls;
  readonly address: TableAddress;

  /** The most recently changed first. */
  readonly sheets = computed(() =>
    this.sheetStore.sheets().filter(({ tableId }) => tableId === this.view()?.table.id),
  );
  /** Those of the tables that had this code at earlier meetings. */
  private readonly earlier = computed(() =>
    this.sheetStore.sheets().filter(({ tableId }) => this.view()?.table.earlierIds?.includes(tableId)),
  );
  /** No snapshot tells of an earlier meeting, so each of its sheets is sent until the desk has answered once. */
  readonly late = computed(() =>
    this.earlier().filter(({ sheet }) => !this.dismissed().includes(markOf(sheet))),
  );
  readonly undelivered = computed(() => [
    ...this.sheets().filter(({ sheet }) => this.delivery(sheet).state !== 'received'),
    ...this.late().filter(({ sheet }) => this.delivery(sheet).state === 'waiting'),
  ]);
  /** Of those, the ones that the last snapshot did not show in full. A reload makes every sheet undelivered. */
  readonly unsent = computed(() =>
    this.undelivered().filter(({ sheet }) => this.view()?.lengths[sheet.id] !== sheet.entries.length),
  );

  constructor(
    readonly code: string,
    private readonly sheetStore: SheetStore,
    private readonly live: Live,
  ) {
    this.calls = new TableCalls(code, this.view);
    this.address = new TableAddress(code);
  }

  restore({ view, openedAt, kept, calls, dismissed }: StoredTable): void {
    this.view.set(view);
    this.openedAt.set(openedAt);
    this.kept.set(kept);
    this.calls.pending.set(calls);
    this.dismissed.set(dismissed);
  }

  remembered(): StoredTable | undefined {
    const view = this.view();
    const own = {
      openedAt: this.openedAt(),
      kept: this.kept(),
      calls: this.calls.pending(),
      dismissed: this.dismissed(),
    };
    return view && { code: this.code, view, savedAt: Date.now(), ...own };
  }

  connect(): void {
    if (this.watching?.closed === false) return;
    this.watching = this.live
      .watch('table/{code}', { code: this.code })
      .pipe(
        takeWhile(({ problem }) => !problem, true),
        repeat({ delay: ASK_AGAIN_MS }),
        // Asking again and again with a wrong code would use up the tries that the whole school shares.
        takeWhile(({ problem }) => problem?.code !== 'wrong-code', true),
      )
      .subscribe(({ snapshot, problem }) => (snapshot ? this.receive(snapshot) : this.problem.set(problem)));
    void this.calls.send();
  }

  disconnect(): void {
    this.watching?.unsubscribe();
  }

  post(sheets: readonly StoredSheet[]): void {
    for (const { sheet } of sheets) this.outbox.add(sheet);
  }

  delivery({ id }: Sheet): Delivery {
    this.deliveries();
    return this.outbox.delivery(id);
  }

  /**
   * The sheets that the desk lacks or still lists, and the one before those, which may yet be rated. A link has no
   * room for a whole day's.
   */
  worthCarrying(): StoredSheet[] {
    const view = this.view();
    const listed = ({ sheet }: StoredSheet): boolean =>
      !!view?.matches.some(({ id }) => id === sheet.matchId);
    const last = this.sheets().find((stored) => !listed(stored));
    return [...this.sheets(), ...this.late()].filter(
      (stored) =>
        stored === last || listed(stored) || view?.lengths[stored.sheet.id] !== stored.sheet.entries.length,
    );
  }

  private receive(view: TableView): void {
    const wasRefused = this.wrongCode() || view.table.id !== this.view()?.table.id;
    this.problem.set(undefined);
    this.view.set(view);
    // The desk may hold more of this phone's own sheet than a killed browser kept.
    for (const { sheet } of view.matches) {
      const own = this.sheets().find((stored) => stored.sheet.id === sheet?.id);
      if (sheet && own && extendsOwn(sheet, own.sheet))
        this.sheetStore.adopt({ ...own, sheet: { ...own.sheet, entries: sheet.entries } });
    }
    const earlier = this.earlier().map(({ sheet }): [string, number] => [sheet.id, sheet.entries.length]);
    this.outbox.report({ ...Object.fromEntries(earlier), ...view.lengths });
    this.calls.receive(view);
    this.address.report(view, this.unsent().length === 0);
    if (wasRefused) this.outbox.retryRefused();
  }

  private async send(sheet: Sheet): Promise<Answer> {
    await new Promise((resolve) => setTimeout(resolve, DRAW_FIRST_MS));
    const problem = this.problem();
    if (problem?.code === 'wrong-code')
      return { kind: 'refused', message: problem.message, said: saidBy(problem) };
    const isAmong = (sheets: StoredSheet[]): boolean => sheets.some((stored) => stored.sheet.id === sheet.id);
    // Its meeting has been deleted, and the code has gone back to the one before.
    if (!isAmong(this.sheets()) && !isAmong(this.earlier())) return { kind: 'refused', message: '' };
    try {
      const options = { body: sheet, tableCode: this.code, timeoutMs: 8000 };
      const receipt = await request('PUT table/sheets/{sheetId}', { sheetId: sheet.id, ...options });
      if (isAmong(this.late())) this.dismissed.update((marks) => [...marks, markOf(sheet)]);
      return { kind: 'stored', ...receipt };
    } catch (failure) {
      if (!(failure instanceof RequestFailure) || isRetryable(failure)) throw failure;
      const { code, message, said } = failure;
      if (code === 'wrong-code') this.problem.set({ code, message, key: said.key, values: said.values });
      return { kind: 'refused', message, said };
    }
  }
}

function extendsOwn(desks: Sheet, own: Sheet): boolean {
  const compared = compareEntries(own.entries, desks.entries);
  return compared.kind === 'tail' && compared.tail.length > 0;
}

function markOf({ id, entries }: Sheet): string {
  return `${id}/${entries.length}`;
}
