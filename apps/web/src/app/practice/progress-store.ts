import { Injectable, signal } from '@angular/core';
import type { President } from '@plunge/rules';
import { isBest, isMastered, marked, NO_PROGRESS, readProgress } from './progress';
import type { Marks, Progress, Race } from './progress';

const STORAGE_KEY = 'plunge.practice';

/** Keeps progress on this device. Nothing of it goes to a server. */
@Injectable({ providedIn: 'root' })
export class ProgressStore {
  readonly progress = signal(NO_PROGRESS);
  readonly unsaved = signal(false);

  constructor() {
    this.load();
    addEventListener('storage', ({ key }) => {
      if (key === STORAGE_KEY) this.load();
    });
  }

  /** Gives those who have just been mastered. */
  mark(marks: Marks): President[] {
    const before = this.progress();
    this.save(marked(before, marks));
    return marks.right.filter((each) => isMastered(this.progress(), each) && !isMastered(before, each));
  }

  /** Says whether the time beats an earlier one. */
  keepTime(race: Race, time: number): boolean {
    const before = this.progress();
    if (!isBest(before, race, time)) return false;
    this.save({ ...before, best: { ...before.best, [race]: time } });
    return race in before.best;
  }

  clear(): void {
    this.save(NO_PROGRESS);
  }

  private load(): void {
    try {
      this.progress.set(readProgress(localStorage.getItem(STORAGE_KEY)));
    } catch {
      // Blocked storage holds no progress, and is reported when there is some to save.
    }
  }

  private save(progress: Progress): void {
    this.progress.set(progress);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
      this.unsaved.set(false);
    } catch {
      this.unsaved.set(true);
    }
  }
}
