import { computed, inject, Injectable, signal } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import {
  firstSheet,
  hasNoMonitor,
  record,
  takeOver,
  withSecret,
  type Sheet,
  type Tap,
} from '@plunge/scoresheet';
import { ServerTime } from '../../connection/server-time';
import { secondsLeft } from '../../scoring/match/seconds-left';
import type { StoredSheet } from '../storage/stored-sheet';
import { newId } from '../storage/new-id';
import { SheetStore } from '../storage/sheet-store';
import type { TableConnection } from './table-connection';
import { knownMatches, currentMatch, type KnownMatch } from '../match/table-matches';

/** What a monitor does at the table on the screen. Nothing here waits for the network. */
@Injectable({ providedIn: 'root' })
export class Scorer {
  private readonly sheetStore = inject(SheetStore);
  private readonly time = inject(ServerTime);

  readonly table = signal<TableConnection | undefined>(undefined);
  /** A match that the monitor has turned to, or has yet to leave. */
  readonly picked = signal<string | undefined>(undefined);

  readonly matches = computed(() => {
    const table = this.table();
    const view = table?.view();
    return table && view ? knownMatches(view, table.sheets()) : [];
  });
  readonly current = computed(() => currentMatch(this.matches()));
  readonly match = computed(() => this.matches().find(({ id }) => id === this.picked()) ?? this.current());

  begin(left: Side, selfScored: boolean): void {
    const match = this.freshMatch();
    if (match && !match.own && !match.rival) this.keep(firstSheet(match, newId()), left, selfScored);
  }

  takeOver(list?: 'own' | 'desk'): void {
    const { rival, own } = this.freshMatch() ?? {};
    if (!rival) return;
    const selfScored = own?.selfScored ?? hasNoMonitor(rival.entries);
    this.keep(takeOver(rival, newId(), own?.sheet, list), own?.left ?? 'a', selfScored);
  }

  tap(tap: Tap): void {
    const match = this.freshMatch();
    if (!match?.own || match.rival) return;
    const at = this.time.read();
    const clock = secondsLeft(match.format, match.listed?.clock, at);
    const sheet = record(match.own.sheet, tap, { newId, at, clock });
    // The ratings come next, even if another match is waiting.
    if (tap.kind === 'submit') this.picked.set(match.id);
    if (sheet !== match.own.sheet) this.sheetStore.save({ ...match.own, sheet });
  }

  swapSides(): void {
    this.change(({ left }) => ({ left: other(left) }));
  }

  toggleSelfScored(): void {
    this.change(({ sheet, selfScored }) => this.scoredBy(sheet, !selfScored));
  }

  /** The sheet says so too, for any phone that takes it over. */
  private scoredBy(sheet: Sheet, selfScored: boolean): Pick<StoredSheet, 'sheet' | 'selfScored'> {
    const tap: Tap = { kind: selfScored ? 'no-monitor' : 'monitor' };
    return { sheet: record(sheet, tap, { newId, at: this.time.read() }), selfScored };
  }

  private change(changes: (own: StoredSheet) => Partial<StoredSheet>): void {
    const own = this.freshMatch()?.own;
    if (own) this.sheetStore.save({ ...own, ...changes(own) });
  }

  private keep(sheet: Sheet, left: Side, selfScored: boolean): void {
    const tableId = this.table()?.view()?.table.id;
    if (tableId)
      this.sheetStore.save({ ...this.scoredBy(withSecret(sheet, newId()), selfScored), tableId, left });
  }

  /** The match that was on the screen at the tap, with whatever another tab has added to it. */
  private freshMatch(): KnownMatch | undefined {
    const shown = this.match()?.id;
    this.sheetStore.catchUp();
    return this.matches().find(({ id }) => id === shown);
  }
}
