// A slide clicker types into whichever window has the focus, and that is often the projector's.
import { distinctUntilChanged, filter, fromEvent, map, merge, Observable } from 'rxjs';

export type Direction = 'next' | 'back';

/** The keys that a slide clicker sends, and the arrows. */
const DIRECTIONS: Record<string, Direction> = {
  ArrowRight: 'next',
  PageDown: 'next',
  ArrowLeft: 'back',
  PageUp: 'back',
};
const CHANNEL = 'plunge.clicker';

interface Click {
  slug: string;
  direction: Direction;
  /** Tells one press from the next, since a press can arrive both as a message and over the channel. */
  at: number;
}

export function directionOf({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): Direction | undefined {
  return altKey || ctrlKey || metaKey ? undefined : DIRECTIONS[key];
}

/**
 * Hands a press to the desk in this browser, which alone may act on it. A desk on `localhost` opens the projector at the
 * network's address, where the channel does not reach.
 */
export function passToDesk(slug: string, direction: Direction): void {
  const click: Click = { slug, direction, at: performance.now() };
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(click);
  channel.close();
  (window.opener as Window | null)?.postMessage(click, '*');
}

/** The presses that an event's projector windows pass on, where those are at one of the console's own addresses. */
export function passedOn(slug: () => string, origins: () => readonly string[]): Observable<Direction> {
  const broadcast$ = new Observable<MessageEvent<Click>>((subscriber) => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = (message: MessageEvent<Click>): void => subscriber.next(message);
    return (): void => channel.close();
  });
  return merge(broadcast$, fromEvent<MessageEvent<Click | null>>(window, 'message')).pipe(
    filter(({ origin }) => origins().includes(origin)),
    map(({ data }) => data),
    filter((click): click is Click => click?.slug === slug()),
    distinctUntilChanged((one, other) => one.at === other.at),
    map(({ direction }) => direction),
  );
}
