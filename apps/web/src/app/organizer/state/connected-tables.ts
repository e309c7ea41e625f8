import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Connections } from '@plunge/contracts';
import { catchError, defer, EMPTY, exhaustMap, timer } from 'rxjs';
import { OpenEvent } from './open-event';

const EVERY_MS = 4_000;

/** The tables that have a phone. The list is polled and not pushed, since a hundred phones come and go as their screens lock. */
export function connectedTables(): Signal<Connections | undefined> {
  const event = inject(OpenEvent);
  const answer = defer(() => event.ask('GET ~/connections')).pipe(catchError(() => EMPTY));
  return toSignal(timer(0, EVERY_MS).pipe(exhaustMap(() => answer)), {
    equal: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });
}
