import { debounceTime, fromEvent, merge, Observable, takeUntil, timer, type Subscription } from 'rxjs';

const SAVE_AFTER_MS = 300;
const MAX_RESTORE_MS = 5_000;

/** What is stored with an entry of the browser's history. */
interface Position {
  top?: number;
  /** The link by which the reader left. */
  href?: string;
}

const pageResized$ = new Observable<void>((subscriber) => {
  const observer = new ResizeObserver(() => subscriber.next());
  observer.observe(document.body);
  return () => observer.disconnect();
});

/** Puts the reader back where they were on Back, Forward or a reload. The browser would try before the view is drawn. */
export class ReadingPosition {
  private restoring?: Subscription;

  constructor() {
    history.scrollRestoration = 'manual';
    fromEvent(window, 'scroll')
      .pipe(debounceTime(SAVE_AFTER_MS))
      .subscribe(() => {
        if (this.restoring?.closed !== false) this.save();
      });
    addEventListener('popstate', () => this.restore());
    if (history.state) this.restore();
  }

  /** Call it before going on to another view. */
  leave(href: string): void {
    this.restoring?.unsubscribe();
    this.save(href);
  }

  private save(href?: string): void {
    history.replaceState({ top: scrollY, href } satisfies Position, '');
  }

  /** The view fills in as its topics arrive, so this holds the position until the reader does something. */
  private restore(): void {
    const { top = 0, href } = (history.state ?? {}) as Position;
    const inputs = ['wheel', 'touchstart', 'pointerdown', 'keydown'].map((type) => fromEvent(window, type));
    this.restoring?.unsubscribe();
    this.restoring = pageResized$.pipe(takeUntil(merge(timer(MAX_RESTORE_MS), ...inputs))).subscribe(() => {
      scrollTo({ top, behavior: 'instant' });
      [...document.links]
        .find((link) => link.getAttribute('href') === href && link.getBoundingClientRect().bottom > 0)
        ?.focus({ preventScroll: true });
    });
  }
}
