import { Injectable, signal } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { record, type Tap } from '@plunge/scoresheet';
import { clockPhase, pauseClock, startClock } from '@plunge/tournament/clock';
import { secondsLeft } from '../scoring/match/seconds-left';
import { asScorable, newMatch, readMatch, type TableChoices, type TableMatch } from './table-match';

const STORAGE_KEY = 'plunge.table-play';

/** Keeps the match on this device. Nothing of it goes to the server. */
@Injectable({ providedIn: 'root' })
export class MatchStore {
  readonly match = signal<TableMatch | undefined>(undefined);
  readonly trouble = signal<Message | undefined>(undefined);

  constructor() {
    this.load();
    // Another tab on the same match would otherwise write over this one's taps.
    addEventListener('storage', ({ key }) => {
      if (key === STORAGE_KEY) this.load();
    });
  }

  start(choices: TableChoices): void {
    this.save(newMatch(choices, Math.random() < 0.5 ? 'a' : 'b'));
  }

  tap(tap: Tap): void {
    const at = Date.now();
    const waiting = this.match()?.round?.clock;
    // Teams that forget the clock still get a round that ends.
    if (waiting && clockPhase(waiting, at) === 'ready') this.runClock(true);
    const match = this.match();
    if (!match) return;
    const sheet = asScorable(match);
    const clock = secondsLeft(sheet.format, match.round?.clock, at);
    let place = match.entries.length;
    const { entries } = record(sheet, tap, { newId: () => String(place++), at, clock });
    this.save({ ...match, entries });
  }

  runClock(running: boolean): void {
    const match = this.match();
    if (!match?.round) return;
    const clock = (running ? startClock : pauseClock)(match.round.clock, Date.now());
    this.save({ ...match, round: { ...match.round, clock } });
  }

  swapSides(): void {
    const match = this.match();
    if (match) this.save({ ...match, swapped: !match.swapped });
  }

  private load(): void {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text === null) return;
      this.match.set(readMatch(text));
      if (!this.match()) this.trouble.set(msg('play.unreadable'));
    } catch {
      // Blocked storage holds no match, and is reported when there is one to save.
    }
  }

  private save(match: TableMatch): void {
    this.match.set(match);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(match));
      this.trouble.set(undefined);
    } catch {
      this.trouble.set(msg('play.unsaved'));
    }
  }
}
