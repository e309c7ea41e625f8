import { computed, inject, Injectable } from '@angular/core';
import { other } from '@plunge/rules';
import { aboutRatings, record, type Tap } from '@plunge/scoresheet';
import { sheetForSlip, type Slip } from '@plunge/scoresheet/codes';
import { newClock, type Clock } from '@plunge/tournament/clock';
import { ServerTime } from '../../connection/server-time';
import { secondsLeft } from '../../scoring/match/seconds-left';
import type { Seats } from '../match/ready-screen';
import { newId } from '../storage/new-id';
import { SheetStore } from '../storage/sheet-store';
import type { StoredSheet } from '../storage/stored-sheet';

/** No table of a console has this id, so /m on the same host leaves these sheets alone. */
const NO_TABLE = 'pad';

/** A sheet that was begun from a slip. With no desk in reach, it has the round's clock too. */
export interface SlipSheet extends StoredSheet {
  slip: Slip;
  clock: Clock;
}

/** The matches that this phone has scored from slips. A slip's key finds its match, so no slip replaces another's. */
@Injectable({ providedIn: 'root' })
export class PadMatches {
  private readonly sheetStore = inject(SheetStore);
  private readonly time = inject(ServerTime);

  /** One sheet to a match, the most recently changed first. */
  readonly all = computed(() =>
    this.sheetStore
      .sheets()
      .filter((stored): stored is SlipSheet => stored.tableId === NO_TABLE)
      .filter((one, place, all) => all.findIndex(({ slip }) => slip.key === one.slip.key) === place),
  );

  /** A round can be published again with other games or another time. A match with no play yet then starts over. */
  of({ key, format }: Slip): SlipSheet | undefined {
    const match = this.all().find(({ sheet }) => sheet.matchId === key);
    if (!match?.sheet.entries.every(aboutRatings)) return match;
    return JSON.stringify(match.sheet.format) === JSON.stringify(format) ? match : undefined;
  }

  begin(slip: Slip, { left, selfScored }: Seats): void {
    this.sheetStore.catchUp();
    if (this.of(slip)) return;
    const { ending } = slip.format;
    const clock = newClock(ending.kind === 'timed' ? ending.minutes * 60_000 : 0);
    const sheet = sheetForSlip(slip, newId());
    const begun: Omit<SlipSheet, 'savedAt'> = { sheet, tableId: NO_TABLE, left, selfScored, slip, clock };
    this.sheetStore.save(begun);
    if (selfScored) this.tap(slip, { kind: 'no-monitor' });
  }

  tap(slip: Slip, tap: Tap): void {
    this.change(slip, ({ sheet, clock }, at) => ({
      sheet: record(sheet, tap, { newId, at, clock: secondsLeft(sheet.format, clock, at) }),
    }));
  }

  setClock(slip: Slip, changed: (clock: Clock, now: number) => Clock): void {
    this.change(slip, ({ clock }, now) => ({ clock: changed(clock, now) }));
  }

  swapSides(slip: Slip): void {
    this.change(slip, ({ left }) => ({ left: other(left) }));
  }

  toggleSelfScored(slip: Slip): void {
    this.change(slip, ({ sheet, selfScored }, at) => ({
      sheet: record(sheet, { kind: selfScored ? 'monitor' : 'no-monitor' }, { newId, at }),
      selfScored: !selfScored,
    }));
  }

  /** Each scan opens another tab, so what those have added is read first. A reprinted slip may have a new name or table. */
  private change(slip: Slip, changes: (match: SlipSheet, now: number) => Partial<SlipSheet>): void {
    this.sheetStore.catchUp();
    const match = this.of(slip);
    if (!match) return;
    const changed: SlipSheet = { ...match, ...changes(match, this.time.read()), slip };
    this.sheetStore.save(changed);
  }
}
