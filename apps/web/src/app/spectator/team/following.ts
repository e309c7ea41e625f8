import { inject, Injectable, linkedSignal } from '@angular/core';
import { WatchedEvent } from '../watched-event';

/** Teams by id, and schools by name. */
export type Followed = Record<'teams' | 'schools', string[]>;

const keyOf = (slug: string): string => `plunge.following.${slug}`;
const strings = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((each) => typeof each === 'string') : [];

/** Undefined where storage is blocked or damaged. */
function remembered(slug: string): Followed | undefined {
  try {
    const { teams, schools } = JSON.parse(localStorage.getItem(keyOf(slug)) ?? '{}') as Record<
      string,
      unknown
    >;
    return { teams: strings(teams), schools: strings(schools) };
  } catch {
    return undefined;
  }
}

/** What this device follows at the open event, in all its tabs. */
@Injectable({ providedIn: 'root' })
export class Following {
  private readonly event = inject(WatchedEvent);
  private readonly followed = linkedSignal<Followed>(
    () => remembered(this.event.slug()) ?? { teams: [], schools: [] },
  );
  /** False once storage has refused a write. What is followed then lasts until the page is closed. */
  private isStored = true;
  readonly list = this.followed.asReadonly();

  constructor() {
    // A page that Back brings out of the browser's cache has missed the storage events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.catchUp());
  }

  toggle(kind: keyof Followed, key: string): void {
    const follows = this.followed()[kind].includes(key);
    this.catchUp();
    this.followed.update((all) => {
      const others = all[kind].filter((other) => other !== key);
      return { ...all, [kind]: follows ? others : [...others, key] };
    });
    try {
      localStorage.setItem(keyOf(this.event.slug()), JSON.stringify(this.followed()));
    } catch {
      this.isStored = false;
    }
  }

  private catchUp(): void {
    const stored = this.isStored && remembered(this.event.slug());
    if (stored) this.followed.set(stored);
  }
}
