import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { DeskMatch, StagesView } from '@plunge/contracts';
import { dated, messageOf, msg, timeOfDay, type Message } from '@plunge/i18n';
import { clockIdOf, plannedStart } from '@plunge/tournament';
import { combineLatest, interval, map, of, startWith, switchMap, type Observable } from 'rxjs';
import { Live, type Update } from '../../connection/live';
import { ServerTime } from '../../connection/server-time';
import { optionalMessage } from '../../ui/optional-message';
import { OpenEvent } from '../state/open-event';
import { dayOf } from '../state/day';
import { PrintLanguage } from './print-language';

/** The snapshots of several topics, or undefined until all have come, so that nothing is printed half loaded. */
function snapshotsOf<Snapshot>(
  ids: () => string[],
  watch: (id: string) => Observable<Update<Snapshot>>,
): Signal<Snapshot[] | undefined> {
  const steady = computed(ids, { equal: (a, b) => a.join() === b.join() });
  const all = (list: string[]): Observable<Snapshot[] | undefined> =>
    combineLatest(list.map(watch)).pipe(
      map((updates) => updates.flatMap(({ snapshot }) => snapshot ?? [])),
      startWith(undefined),
    );
  return toSignal(toObservable(steady).pipe(switchMap((list) => (list.length > 0 ? all(list) : of([])))));
}

/** What the organizer has chosen to print about, and the facts that go with it. */
@Injectable()
export class PrintJob {
  private readonly event = inject(OpenEvent);
  private readonly live = inject(Live);
  private readonly time = inject(ServerTime);
  private readonly t = inject(PrintLanguage).t;
  private readonly tick = toSignal(interval(5000));

  /** Empty for every division. */
  readonly divisionId = signal('');
  /** 0 for the latest of each division that has not ended before the others. */
  readonly roundNumber = signal(0);

  readonly divisions = computed(() =>
    this.event.divisions().filter(({ id }) => this.divisionId() === '' || id === this.divisionId()),
  );
  private readonly published = computed(() =>
    this.divisions().map(({ stages }) =>
      stages.flatMap(({ rounds }) => rounds.filter(({ published }) => published)),
    ),
  );
  readonly roundNumbers = computed(() =>
    [
      ...new Set(
        this.published()
          .flat()
          .map(({ number }) => number),
      ),
    ].sort((a, b) => a - b),
  );
  private readonly rounds = computed(() => {
    const chosen = this.roundNumber();
    const { current } = dayOf(this.divisions(), this.event.teams(), this.event.matches());
    return this.published().flatMap((rounds) => {
      const wanted = chosen || Math.max(...rounds.map(({ number }) => number));
      return rounds.filter((round) => round.number === wanted && (chosen > 0 || current.includes(round)));
    });
  });

  private readonly roundViews = snapshotsOf(
    () => this.rounds().map(({ id }) => id),
    (roundId) => this.live.watch('desk/{eventId}/rounds/{roundId}', { eventId: this.event.id(), roundId }),
  );
  private readonly stageViews = snapshotsOf(
    () => this.divisions().map(({ id }) => id),
    (divisionId) =>
      this.live.watch('desk/{eventId}/divisions/{divisionId}/posted', {
        eventId: this.event.id(),
        divisionId,
      }),
  );
  readonly loaded = computed(() => this.roundViews() !== undefined && this.stageViews() !== undefined);

  /** Wave by wave, in table order, with the byes last. */
  readonly matches = computed(() => {
    const table = ({ tableId }: DeskMatch): number =>
      this.event.tableNumber(tableId) ?? Number.MAX_SAFE_INTEGER;
    return (this.roundViews() ?? [])
      .flatMap(({ matches }) => matches)
      .sort((x, y) => Number(!x.tableId) - Number(!y.tableId) || x.wave - y.wave || table(x) - table(y));
  });
  /** The matches that are played, each with the format that its round was published with. */
  readonly sheets = computed(() =>
    this.matches().flatMap((match) => {
      const format = this.roundViews()?.find(({ matches }) => matches.includes(match))?.format;
      return format && match.tableId ? [{ match, format }] : [];
    }),
  );
  private readonly inWaves = computed(() => this.matches().some(({ wave }) => wave > 1));
  readonly stages = computed<(StagesView & { division: Message })[]>(() =>
    (this.stageViews() ?? []).map((view, index) => ({
      ...view,
      division: messageOf(this.divisions()[index] ?? { name: '' }, 'name'),
    })),
  );

  /** The name, such as "Semifinals", that all of the rounds have. */
  private readonly sharedName = computed(() => {
    const [first, ...others] = this.rounds();
    const isShared = others.every(({ number, name }) => number === first?.number && name === first.name);
    return first && isShared ? optionalMessage(first, 'name') : undefined;
  });
  /** "Round 3", or "Round 6: Semifinals". Empty where the divisions are at different rounds. */
  readonly roundTitle = computed(() => {
    const [number, ...others] = new Set(this.rounds().map((round) => round.number));
    const name = this.sharedName();
    if (number === undefined || others.length > 0) return '';
    return name ? this.t('print.namedRound', { number, name }) : this.t('common.round', { number });
  });

  readonly asOf = computed(() => {
    this.tick();
    const [at, timeZone] = [this.time.read(), this.event.timeZone()];
    return msg('print.asOf', {
      date: dated(at, { dateStyle: 'long', timeZone }),
      time: timeOfDay(at, timeZone),
    });
  });

  /** The time that the schedule gives a match, if it gives one that still holds. */
  startOf({ roundId, wave }: DeskMatch): string {
    const { event } = this;
    const round = event.round(roundId);
    const clockId = clockIdOf(event.divisions(), round?.division.id);
    const at =
      round &&
      plannedStart(event.timetable(), event.planning().outdatedFrom, clockId, { round: round.number, wave });
    return at === undefined ? '' : this.t(timeOfDay(at, event.timeZone()));
  }

  /** Whatever the page's heading leaves unsaid about a match: its division, round and wave. */
  placeOf(match: DeskMatch): string {
    const round = this.event.round(match.roundId);
    const { t } = this;
    const name = round && !this.sharedName() && optionalMessage(round, 'name');
    return [
      round && this.event.divisions().length > 1 && t.field(round.division, 'name'),
      round && this.roundTitle() === '' && t('common.round', { number: round.number }),
      name && t(name),
      this.inWaves() && match.tableId && t('common.wave', { number: match.wave }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  monitorOf({ monitorId }: { monitorId: string | null }): string {
    return this.event.monitors().find(({ id }) => id === monitorId)?.name ?? '';
  }
}
