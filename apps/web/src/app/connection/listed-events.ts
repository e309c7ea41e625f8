import type { PublicEventList } from '@plunge/contracts';
import { catchError, EMPTY, exhaustMap, from, map, takeWhile, timer, type Observable } from 'rxjs';
import { request } from './http';

const ASK_EVERY_MS = 3000;

/** The listed events, asked for until there is one. */
export function listedEvents(): Observable<PublicEventList['events']> {
  return timer(0, ASK_EVERY_MS).pipe(
    exhaustMap(() => from(request('GET public/events')).pipe(catchError(() => EMPTY))),
    map(({ events }) => events),
    takeWhile((events) => events.length === 0, true),
  );
}
