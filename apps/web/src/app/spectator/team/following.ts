import { inject, Injectable, linkedSignal } from '@angular/core';
import { WatchedEvent } from '../watched-event';

/** Teams by id, and schools by name. */
export type Followed = Record<'teams' | 'schools', string[]>;

const keyOf = (slug: string): string => `plunge.following.${slug}`;
const strings = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((each) => typeof each === 'string') : [];

function remembered(slug: string): Followed {
  try {
    const { teams, schools } = JSON.parse(localStorage.getItem(keyOf(slug)) ?? '{}') as Record<
      string,
      unknown
    >;
    return { teams: strings(teams), schools: strings(schools) };
  } catch {
    return { teams: [], schools: [] };
  }
}

/** What this device follows at the open event. */
@Injectable({ providedIn: 'root' })
export class Following {
  private readonly event = inject(WatchedEvent);
  private readonly followed = linkedSignal(() => remembered(this.event.slug()));
  readonly list = this.followed.asReadonly();

  toggle(kind: keyof Followed, key: string): void {
    const keys = this.followed()[kind];
    this.followed.update((all) => ({
      ...all,
      [kind]: keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key],
    }));
    try {
      localStorage.setItem(keyOf(this.event.slug()), JSON.stringify(this.followed()));
    } catch {
      // With storage blocked, it is followed until the page is closed.
    }
  }
}
