import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { TapReport } from '@plunge/contracts';
import { isRehearsal } from '@plunge/tournament';
import { catchError, defer, EMPTY, exhaustMap, of, switchMap, timer } from 'rxjs';
import { OpenEvent } from '../state/open-event';

const EVERY_MS = 800;
const IDLE: TapReport = { leftToPhones: [] };

/** For a component's field. It keeps a rehearsal's tables tapping while any match is unfinished. */
export function simulatedTables(): Signal<TapReport> {
  const event = inject(OpenEvent);
  const inPlay = computed(
    () =>
      isRehearsal(event.id()) &&
      event.matches().some(({ roundId, b, result }) => b && !result && event.round(roundId)?.published),
  );
  const step = defer(() => event.ask('POST ~/simulated-taps', { body: {} })).pipe(
    // The desk says so itself when the server is lost, and the next step tries again.
    catchError(() => EMPTY),
  );
  const steps = timer(0, EVERY_MS).pipe(exhaustMap(() => step));
  return toSignal(toObservable(inPlay).pipe(switchMap((playing) => (playing ? steps : of(IDLE)))), {
    initialValue: IDLE,
  });
}
