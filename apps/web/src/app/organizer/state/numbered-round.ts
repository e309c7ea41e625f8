import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { DeskDivision, DeskRound, Topics } from '@plunge/contracts';
import { combineLatest, map, switchMap, type Observable } from 'rxjs';
import { Live } from '../../connection/live';
import { OpenEvent } from './open-event';

type RoundTopic = 'desk/{eventId}/rounds/{roundId}' | 'desk/{eventId}/rounds/{roundId}/ratings';

export function publishedRounds(divisions: readonly DeskDivision[]): DeskRound[] {
  return divisions
    .flatMap(({ stages }) => stages.flatMap(({ rounds }) => rounds))
    .filter(({ published }) => published);
}

/** A topic's snapshot for each division's round of one number. */
export function numberedRound<Name extends RoundTopic>(
  topic: Name,
  number: () => number,
): Signal<Topics[Name][]> {
  const [event, live] = [inject(OpenEvent), inject(Live)];
  const roundIds = computed(
    () => publishedRounds(event.divisions()).flatMap((round) => (round.number === number() ? round.id : [])),
    { equal: (one, other) => one.join() === other.join() },
  );
  const watch = (roundId: string): Observable<[string, Topics[Name] | undefined]> =>
    live
      .watch<RoundTopic>(topic, { eventId: event.id(), roundId })
      .pipe(map(({ snapshot }) => [roundId, snapshot as Topics[Name] | undefined]));
  const snapshots = toSignal(
    toObservable(roundIds).pipe(
      switchMap((ids) => combineLatest(ids.map(watch))),
      map((entries) => new Map(entries)),
    ),
  );
  // When another division's round joins them, those on the screen stay, with whatever is being typed into them.
  return computed(() => roundIds().flatMap((id) => snapshots()?.get(id) ?? []));
}
