import { Injectable, signal } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { record, type Tap } from '@plunge/scoresheet';
import { asScorable, readMatch, type TableChoices, type TableMatch } from './table-match';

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
    this.save({ version: 1, choices, entries: [] });
  }

  tap(tap: Tap): void {
    const match = this.match();
    if (!match) return;
    let place = match.entries.length;
    const { entries } = record(asScorable(match), tap, { newId: () => String(place++), at: Date.now() });
    this.save({ ...match, entries });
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
