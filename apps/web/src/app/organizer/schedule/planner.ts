import { ChangeDetectionStrategy, Component, computed, inject, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Plan, Slot } from '@plunge/contracts';
import { msg, timeOfDay, type Message } from '@plunge/i18n';
import { FULL_PACE, planDay, type ClockProgress } from '@plunge/tournament';
import { ServerTime } from '../../connection/server-time';
import { clockName } from '../../ui/clock-name';
import { injectTranslator } from '../../ui/language';
import { forecastOf } from './finish-times';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { liveDays } from './live-days';
import {
  firstForm,
  matchesInARound,
  PACE_FIELDS,
  planInput,
  type PlannerForm,
  type Situation,
} from './plan-input';
import { planOptions, type PlanOption } from './plan-options';
import { wallTime } from '@plunge/tournament/wall-time';

const MINUTE = 60_000;
/** With more spare tables than this, a limit would only make tents that nobody needs. */
const SPARE_TABLES = 4;

function nextMinute(at: number): number {
  return Math.ceil(at / MINUTE) * MINUTE;
}

/** Proposes formats as the organizer types, and applies the chosen one. */
@Component({
  selector: 'pc-planner',
  imports: [FormsModule, Refusal],
  templateUrl: './planner.html',
  styleUrl: './planner.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Planner {
  protected readonly t = injectTranslator();
  readonly applied = output<Message>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly zone = this.event.timeZone;
  protected readonly paceFields = PACE_FIELDS;
  private readonly serverTime = inject(ServerTime);
  private readonly now = computed(() => Math.floor(this.serverTime.now() / MINUTE) * MINUTE);
  private readonly days = liveDays();

  /** The clocks that have begun, each with the time at which it would go on. */
  private readonly underWay = computed(() =>
    this.days()
      .filter(({ begun }) => begun.length > 0)
      .map((day) => {
        // The times are being replaced, so only the schedule's breaks count.
        const { freeAt, nextStarts } = forecastOf(day, 0, this.now());
        const next = day.playing.length > 0 ? freeAt : nextStarts;
        return { day, next: nextMinute(day.playing.length + day.ahead.length > 0 ? next : this.now()) };
      }),
  );
  protected readonly midDay = computed(() => this.underWay().length > 0);
  private readonly situation = computed(
    (): Situation => ({
      planning: this.event.planning(),
      timetable: this.event.timetable(),
      timeZone: this.zone(),
      progress: this.underWay().map(({ day: { divisionId, begun, playing }, next }): ClockProgress => ({
        divisionId,
        begun: begun.map(({ round, wave, at }) => ({
          round,
          wave,
          at: at && Math.floor(at / MINUTE) * MINUTE,
        })),
        playing: playing.length > 0,
        // With one clock and idle tables, the time that the organizer types decides.
        freeAt: playing.length > 0 || this.days().length > 1 ? next : 0,
      })),
    }),
    { equal: (one, other) => JSON.stringify(one) === JSON.stringify(other) },
  );

  protected readonly form = signal(this.openingForm());
  protected readonly needed = computed(() => matchesInARound(this.event.planning().divisions));
  private readonly input = computed(() => planInput(this.form(), this.situation()));

  /** With the pace that is proposed, where none is typed. */
  protected readonly shownForm = computed(() => {
    const [form, input] = [this.form(), this.input()];
    const usual = 'key' in input ? FULL_PACE : input;
    const { changeover = usual.changeover, ceremonyMinutes = usual.ceremonyMinutes } = form;
    return { ...form, changeover, ceremonyMinutes };
  });
  protected readonly shortDay = computed(() => {
    const [form, input] = [this.form(), this.input()];
    if ('key' in input || this.options().length === 0) return undefined;
    const isCut = (['changeover', 'ceremonyMinutes'] as const).some(
      (name) => form[name] === undefined && input[name] < FULL_PACE[name],
    );
    return isCut
      ? msg('planner.shortDay', { between: input.changeover, ceremony: input.ceremonyMinutes })
      : undefined;
  });

  protected readonly options = computed(() => {
    const input = this.input();
    if ('key' in input) return [];
    return planOptions(input, this.situation().planning.divisions, this.event.divisions(), this.zone());
  });
  protected readonly picked = signal<PlanOption['shape'] | undefined>(undefined);
  protected readonly chosen = computed(
    () => this.options().find(({ shape }) => shape === this.picked()) ?? this.options()[0],
  );
  protected readonly firstSwiss = computed(() => this.options().find(({ swiss }) => swiss));
  protected readonly bestFit = computed(() =>
    this.options().find(({ late, shape }) => !late && shape !== 'as-set'),
  );

  protected readonly obstacle = computed(() => {
    const input = this.input();
    if ('key' in input) return input;
    const shortest = planDay({ ...input, mostRounds: 1, endsAt: Infinity }).find(
      ({ shape }) => shape === 'table',
    );
    const minutes = ((shortest?.endsAt ?? 0) - input.startsAt) / MINUTE;
    return msg('planner.nothingFits', { minutes });
  });

  protected set<Name extends keyof PlannerForm>(name: Name, value: PlannerForm[Name]): void {
    this.form.update((form) => ({ ...form, [name]: value }));
  }

  protected time(at: number): string {
    return this.t(timeOfDay(at, this.zone()));
  }

  protected clockName(slot: Slot): string {
    return this.t(clockName(slot, this.event.divisions()));
  }

  protected async apply({ name, divisions, slots }: PlanOption): Promise<void> {
    const input = this.input();
    if ('key' in input) return;
    const { matchesAtOnce, settings } = input;
    const tableLimit = matchesAtOnce <= this.needed() + SPARE_TABLES ? matchesAtOnce : null;
    const plan: Plan = { divisions, tableLimit, slots, settings };
    if (await this.attempt.run(() => this.event.ask('PUT ~/plan', { body: plan }))) this.applied.emit(name);
  }

  private openingForm(): PlannerForm {
    const limit = this.event.details()?.tablesLimited
      ? this.event.tables().filter(({ inUse }) => inUse).length
      : null;
    const form = firstForm(this.situation(), limit, this.now());
    if (!this.midDay()) return { ...form, date: this.event.details()?.date ?? form.date };
    const { date, time } = wallTime(Math.min(...this.underWay().map(({ next }) => next)), this.zone());
    return { ...form, date, starts: time };
  }
}
