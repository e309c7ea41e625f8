import { computed, inject, Injectable, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { DeskDivision, DeskPlanning, DeskRound, DeskTeam, EventRoute } from '@plunge/contracts';
import { auditTime, catchError, defer, EMPTY, map, merge, retry, skip, switchMap } from 'rxjs';
import {
  request,
  RequestFailure,
  urlOf,
  type Answer,
  type Optional,
  type Options,
} from '../../connection/http';
import { liveTopic } from '../../connection/live';
import { Session } from './session';
import { SeenActions } from './seen-actions';

type EventOptions<Name extends EventRoute> = Options<Name, 'eventId'>;
/** A route with its options, for a call that is put together in one place and made in another. */
export type EventCall<Name extends EventRoute = EventRoute> = Name extends unknown
  ? { route: Name } & EventOptions<Name>
  : never;

const RETRY = { count: 5, delay: 2000 };
const REFETCH_MS = 2000;
const NO_PLANNING: DeskPlanning = {
  timeZone: 'UTC',
  settings: null,
  divisions: [],
  clockTables: [],
  problems: [],
  outdatedFrom: null,
};

function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** The event that the desk has open: its live facts, and the way to change them. */
@Injectable()
export class OpenEvent {
  private readonly session = inject(Session);
  readonly id = toSignal(inject(ActivatedRoute).paramMap.pipe(map((params) => params.get('eventId') ?? '')), {
    requireSync: true,
  });

  private readonly deskTopic = liveTopic('desk/{eventId}', () => ({ eventId: this.id() }));
  private readonly floorTopic = liveTopic('desk/{eventId}/floor', () => ({ eventId: this.id() }));
  private readonly desk = computed(() => this.deskTopic().snapshot);
  private readonly floor = computed(() => this.floorTopic().snapshot);

  readonly problem = computed(() => this.deskTopic().problem ?? this.floorTopic().problem);
  readonly ready = computed(() => this.desk() !== undefined && this.floor() !== undefined);

  readonly details = computed(() => this.desk()?.event);
  readonly timeZone = computed(() => this.details()?.timeZone ?? 'UTC');
  readonly publicPath = computed(() => `/?event=${encodeURIComponent(this.details()?.slug ?? '')}`);
  readonly lastAction = computed(() => this.desk()?.lastAction ?? 0);
  readonly seen = new SeenActions(this.lastAction);
  readonly divisions = computed(() => this.desk()?.divisions ?? []);
  readonly teams = computed(() => this.desk()?.teams ?? []);
  /** The division that a screen opens on. One that has no teams has nothing to show. */
  readonly firstDivision = computed(
    () =>
      this.divisions().find(({ id }) => this.teams().some(({ divisionId }) => divisionId === id)) ??
      this.divisions()[0],
  );
  readonly tables = computed(() => this.desk()?.tables ?? []);
  readonly monitors = computed(() => this.desk()?.monitors ?? []);
  readonly forbiddenPairs = computed(() => this.desk()?.forbiddenPairs ?? []);
  readonly fixedTables = computed(() => this.desk()?.fixedTables ?? []);
  readonly timetable = computed(() => this.desk()?.timetable ?? []);
  readonly planning = computed(() => this.desk()?.planning ?? NO_PLANNING);
  readonly announcements = computed(() => this.desk()?.announcements ?? []);
  readonly matches = computed(() => this.floor()?.matches ?? []);
  readonly calls = computed(() => this.floor()?.calls ?? []);
  readonly strays = computed(() => this.floor()?.strays ?? []);
  readonly ratingAlerts = computed(() => this.floor()?.ratings ?? { low: [], tooFew: [] });
  readonly inReview = computed(() => this.matches().filter(({ doubts }) => doubts.length > 0));
  /** Changes when any table begins, finishes a game or has a new result. */
  readonly play = computed(() =>
    this.matches()
      .map(({ revision, progress }) => `${revision} ${progress?.games.length}`)
      .join(),
  );

  private readonly teamsById = computed(() => byId(this.teams()));
  private readonly tablesById = computed(() => byId(this.tables()));
  private readonly roundsById = computed(() =>
    byId(
      this.divisions().flatMap((division) =>
        division.stages.flatMap(({ rounds }) => rounds.map((round) => ({ ...round, division }))),
      ),
    ),
  );

  team(id: string | null): DeskTeam | undefined {
    return this.teamsById().get(id ?? '');
  }

  teamName(id: string | null): string {
    return this.team(id)?.name ?? '';
  }

  tableNumber(id: string | null): number | undefined {
    return this.tablesById().get(id ?? '')?.number;
  }

  round(id: string): (DeskRound & { division: DeskDivision }) | undefined {
    return this.roundsById().get(id);
  }

  /** The path of one of the event's screens. */
  link(screen: string): string {
    return `/desk/events/${this.id()}/${screen}`;
  }

  /** Where the whole event is downloaded as one file. */
  fileUrl(): string {
    return urlOf('GET ~/file', { eventId: this.id() });
  }

  /** What one of the event's routes answers, asked again whenever an organizer acts or `also` changes. */
  fetched<Name extends Extract<EventRoute, `GET ${string}`>>(
    route: Name,
    options: () => EventOptions<Name>,
    also?: Signal<unknown>,
  ): Signal<Answer<Name> | undefined> {
    const answer = defer(() => this.send(route, options())).pipe(
      retry(RETRY),
      catchError(() => EMPTY),
    );
    const occasions = merge(
      toObservable(computed(() => `${this.lastAction()} ${JSON.stringify(options())}`)),
      also ? toObservable(also).pipe(skip(1), auditTime(REFETCH_MS)) : EMPTY,
    );
    return toSignal(occasions.pipe(switchMap(() => answer)));
  }

  /** Calls one of the event's routes. What it changes comes back through the topics. */
  ask<Name extends EventRoute>(
    route: Name,
    ...[options]: Optional<EventOptions<Name>>
  ): Promise<Answer<Name>> {
    return this.send(route, options);
  }

  private async send<Name extends EventRoute>(
    route: Name,
    options?: EventOptions<Name>,
  ): Promise<Answer<Name>> {
    const whole = [{ ...options, eventId: this.id(), headers: this.seen.headers() }];
    try {
      return await request(route, ...(whole as Optional<Options<Name>>));
    } catch (error) {
      if (error instanceof RequestFailure && error.code === 'signed-out') this.session.check();
      if (error instanceof RequestFailure && error.code === 'conflict' && !route.endsWith('/preview'))
        this.seen.catchUp();
      throw error;
    }
  }
}
