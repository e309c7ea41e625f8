import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import type { TopicName, TopicParams, Topics } from '@plunge/contracts';
import { defer, finalize, startWith, tap, type Observable } from 'rxjs';
import { Live, liveTopic, type Update } from './live';
import { ServerTime } from './server-time';
import { ServerConnection } from './server-connection';

const MAX_CACHED = 100;

/** A topic's last snapshot, and when it was last known to be current. */
interface Cached {
  snapshot: unknown;
  at: number;
}

/** Remembers the topics that a page has left, so that going back to a view shows it at once, even offline. */
@Injectable({ providedIn: 'root' })
export class SnapshotCache {
  private readonly live = inject(Live);
  private readonly cache = new Map<string, Cached>();
  /** Those on the screen that the server has not replaced yet. */
  private readonly shown = signal<readonly Cached[]>([]);
  private readonly heardAt = signal<number | undefined>(undefined);

  /** When the oldest thing on the screen was last known to be current. */
  readonly currentAt = computed(() => {
    const heardAt = this.heardAt();
    return heardAt && Math.min(heardAt, ...this.shown().map(({ at }) => at));
  });

  constructor() {
    const time = inject(ServerTime);
    // A hidden tab still receives pongs, but no snapshots.
    inject(ServerConnection).messages$.subscribe(() => {
      if (!document.hidden) this.heardAt.set(time.read());
    });
  }

  watch<Name extends TopicName>(name: Name, params: TopicParams<Name>): Observable<Update<Topics[Name]>> {
    const key = JSON.stringify([name, params]);
    return defer(() => {
      const earlier = this.cache.get(key);
      // A copy, since two parts of the page may show the same topic and leave it at different times.
      const shown = earlier && { ...earlier };
      let latest: Update<Topics[Name]> | undefined;
      if (shown) this.shown.update((all) => [...all, shown]);
      const release = (): void => {
        if (shown && !latest) this.shown.update((all) => all.filter((each) => each !== shown));
      };
      return this.live.watch(name, params).pipe(
        tap((update) => {
          release();
          latest = update;
        }),
        startWith({ snapshot: shown?.snapshot as Topics[Name] | undefined }),
        finalize(() => {
          release();
          if (latest) this.store(key, latest);
        }),
      );
    });
  }

  private store(key: string, { snapshot }: Update<unknown>): void {
    this.cache.delete(key);
    if (snapshot !== undefined) this.cache.set(key, { snapshot, at: this.heardAt() ?? 0 });
    for (const oldest of [...this.cache.keys()].slice(0, -MAX_CACHED)) this.cache.delete(oldest);
  }
}

/** Like `liveTopic`, but it starts from what this page last saw of the topic. */
export function cachedTopic<Name extends TopicName>(
  name: Name,
  params: () => TopicParams<Name> | undefined,
): Signal<Update<Topics[Name]>> {
  return liveTopic(name, params, inject(SnapshotCache));
}
