import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { ProjectorView, Steering, Topics } from '@plunge/contracts';
import { combineLatest, map, of, switchMap } from 'rxjs';
import { Live, liveTopic } from '../connection/live';
import { ServerTime } from '../connection/server-time';
import { injectTranslator } from '../ui/language';
import { roundsInPlay, viewOfTheDay, type Shown } from './follow-the-day';

type DivisionTopic = `public/{slug}/{divisionId}/${'round' | 'standings' | 'brackets' | 'slips'}`;

const VIEWS: ProjectorView[] = [
  'clock',
  'tables',
  'scores',
  'standings',
  'bracket',
  'announcement',
  'codes',
  'slips',
];

/** The event that this projector shows, and what it has been told to show of it. */
@Injectable({ providedIn: 'root' })
export class ProjectorState {
  private readonly t = injectTranslator();
  private readonly live = inject(Live);
  private readonly time = inject(ServerTime);
  private readonly query = signal(new URLSearchParams(location.search));

  readonly slug = computed(() => this.query().get('event') ?? '');
  private readonly params = computed(() => (this.slug() ? { slug: this.slug() } : undefined));
  private readonly eventTopic = liveTopic('public/{slug}', this.params);
  private readonly projectorsTopic = liveTopic('public/{slug}/projectors', this.params);

  readonly event = computed(() => this.eventTopic().snapshot);
  readonly problem = computed(() => this.eventTopic().problem);
  readonly wifi = computed(() => this.projectorsTopic().snapshot?.wifi);
  readonly projectors = computed(() => this.projectorsTopic().snapshot?.projectors ?? []);
  readonly own = computed(() => this.projectors().find(({ id }) => id === this.query().get('projector')));
  /** Null while the desk leaves it to this browser. */
  readonly language = computed(() => this.own()?.language ?? null);

  /** A projector with no name gets its settings from its URL. */
  readonly steering = computed(
    (): Omit<Steering, 'name'> =>
      this.own() ?? {
        view: VIEWS.find((view) => view === this.query().get('view')) ?? 'day',
        divisionId: this.query().get('division'),
        chime: this.query().has('chime'),
        language: null,
      },
  );

  /** A division is named only where the event has several. */
  private readonly divisions = computed(
    () => {
      const all = this.event()?.divisions ?? [];
      const chosen = all.filter(({ id }) => id === this.steering().divisionId);
      return (chosen.length > 0 ? chosen : all).map((division) => ({
        id: division.id,
        name: all.length > 1 ? this.t.field(division, 'name') : '',
      }));
    },
    { equal: (one, other) => JSON.stringify(one) === JSON.stringify(other) },
  );

  private readonly latest = this.ofEachDivision('public/{slug}/{divisionId}/round');
  private readonly allRounds = computed(() =>
    this.latest().flatMap(({ division, snapshot }) => (snapshot ? [{ division, ...snapshot }] : [])),
  );
  readonly rounds = computed(() => roundsInPlay(this.allRounds(), this.time.now()), {
    equal: (one, other) => one.length === other.length && one.every((round, at) => round === other[at]),
  });
  readonly shown = computed((): Shown | undefined => {
    // Until the rounds have come, a view would say that there are none.
    if (this.latest().length === 0 && this.divisions().length > 0) return undefined;
    const { view } = this.steering();
    return view === 'day' ? viewOfTheDay(this.rounds(), this.time.now()) : view;
  });

  /** A topic of each division that is shown, once all have answered. */
  ofEachDivision<Name extends DivisionTopic>(
    name: Name,
  ): Signal<{ division: string; snapshot?: Topics[Name] }[]> {
    const updates = toObservable(this.divisions).pipe(
      switchMap((divisions) => {
        const each = divisions.map(({ id, name: division }) =>
          this.live
            .watch<DivisionTopic>(name, { slug: this.slug(), divisionId: id })
            .pipe(map(({ snapshot }) => ({ division, snapshot: snapshot as Topics[Name] | undefined }))),
        );
        return each.length > 0 ? combineLatest(each) : of([]);
      }),
    );
    return toSignal(updates, { initialValue: [] });
  }

  /** Kept in the address, so that a reload changes nothing. */
  choose(choice: { event: string; projector?: string }): void {
    const query = new URLSearchParams(this.query());
    query.set('event', choice.event);
    if (choice.projector) query.set('projector', choice.projector);
    else query.delete('projector');
    history.replaceState(null, '', `/projector?${query}`);
    this.query.set(query);
  }
}
