import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { StarterFolders } from '@plunge/contracts';
import {
  catchError,
  EMPTY,
  exhaustMap,
  from,
  NEVER,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import { request } from '../../connection/http';

const ASK_EVERY_MS = 5_000;

/** The data folder and the second folders, kept up to date while the component lasts. */
export function starterFolders(changed$: Observable<unknown> = NEVER): Signal<StarterFolders | undefined> {
  const asking$ = timer(0, ASK_EVERY_MS).pipe(
    exhaustMap(() => from(request('GET starter/folders')).pipe(catchError(() => EMPTY))),
  );
  return toSignal(
    changed$.pipe(
      startWith(null),
      switchMap(() => asking$),
    ),
  );
}
