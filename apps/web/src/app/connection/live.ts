import { computed, inject, Injectable, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Problem, TopicName, TopicParams, Topics } from '@plunge/contracts';
import {
  distinctUntilChanged,
  EMPTY,
  fromEvent,
  map,
  Observable,
  of,
  shareReplay,
  startWith,
  switchMap,
} from 'rxjs';
import { ServerConnection } from './server-connection';

/** A topic's latest snapshot, or why the server refused it. Neither, until it has answered. */
export interface Update<Snapshot> {
  snapshot?: Snapshot;
  problem?: Problem;
}

/** Parents share the Wi-Fi with the monitors, so a tab that nobody is looking at asks for nothing public. */
const visible$ = fromEvent(document, 'visibilitychange').pipe(
  startWith(null),
  map(() => !document.hidden),
  distinctUntilChanged(),
);

@Injectable({ providedIn: 'root' })
export class Live {
  private readonly server = inject(ServerConnection);
  private readonly streams = new Map<string, Observable<Update<unknown>>>();

  /** The topic's snapshot now, on each change and after each reconnection. */
  watch<Name extends TopicName>(name: Name, params: TopicParams<Name>): Observable<Update<Topics[Name]>> {
    const topic = name.replace(/\{(\w+)}/g, (_, key: keyof typeof params) => encodeURIComponent(params[key]));
    const shared =
      this.streams.get(topic) ??
      this.subscription(topic).pipe(shareReplay({ bufferSize: 1, refCount: true }));
    this.streams.set(topic, shared);
    const stream = name.startsWith('public/')
      ? visible$.pipe(switchMap((visible) => (visible ? shared : EMPTY)))
      : shared;
    return stream as Observable<Update<Topics[Name]>>;
  }

  private subscription(topic: string): Observable<Update<unknown>> {
    return new Observable((observer) => {
      observer.add(
        this.server.messages$.subscribe((message) => {
          if (message.type === 'pong' || message.topic !== topic) return;
          observer.next(
            message.type === 'snapshot' ? { snapshot: message.snapshot } : { problem: message.problem },
          );
        }),
      );
      this.server.follow(topic);
      return () => this.server.leave(topic);
    });
  }
}

/** A topic as a signal, for a component's field. It follows `params`, and watches nothing while they are undefined. */
export function liveTopic<Name extends TopicName>(
  name: Name,
  params: () => TopicParams<Name> | undefined,
  live: Pick<Live, 'watch'> = inject(Live),
): Signal<Update<Topics[Name]>> {
  const nothing: Update<Topics[Name]> = {};
  const steady = computed(params, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const updates = toObservable(steady).pipe(
    switchMap((values) => (values ? live.watch(name, values).pipe(startWith(nothing)) : of(nothing))),
  );
  return toSignal(updates, { initialValue: nothing });
}
