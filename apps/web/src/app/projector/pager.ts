import { computed, inject, Injectable, linkedSignal, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { filter, fromEvent, interval, map, merge, Subject, switchMap } from 'rxjs';
import { msForPage } from './pages';

const WIDE = matchMedia('(min-aspect-ratio: 3/2)');

/** How pages turn on this screen. */
@Injectable({ providedIn: 'root' })
export class Pager {
  readonly paused = signal(false);
  /** Steps forward or back, by hand. */
  readonly steps$ = new Subject<number>();
  /** Whether the screen is nearer 16:9 than 4:3. */
  readonly wide = toSignal(fromEvent(WIDE, 'change').pipe(map(() => WIDE.matches)), {
    initialValue: WIDE.matches,
  });
}

export interface CurrentPage<Page> {
  page: Page | undefined;
  number: number;
  count: number;
}

/** Each of some pages in its turn, from the first. */
export function pageByPage<Page>(pages: Signal<readonly Page[]>, pageMs = 8000): Signal<CurrentPage<Page>> {
  const pager = inject(Pager);
  const count = computed(() => pages().length);
  const index = linkedSignal<number, number>({
    source: count,
    computation: (now, previous) => (previous && previous.value < now ? previous.value : 0),
  });
  const byItself$ = merge(pager.steps$, toObservable(count)).pipe(
    switchMap(() => interval(msForPage(count(), pageMs))),
    filter(() => !pager.paused()),
    map(() => 1),
  );
  merge(pager.steps$, byItself$)
    .pipe(takeUntilDestroyed())
    .subscribe((step) => index.update((now) => (now + step + count()) % count() || 0));
  return computed(() => ({ page: pages()[index()], number: index() + 1, count: count() }));
}
