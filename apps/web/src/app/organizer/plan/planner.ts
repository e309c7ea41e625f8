import { ChangeDetectionStrategy, Component, computed, inject, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Plan } from '@plunge/contracts';
import { endOf, planDay, type DayInput, type DayPlan } from '@plunge/tournament';
import { ServerTime } from '../../connection/server-time';
import { timeOfDay } from '../../ui/time-of-day';
import { counted } from '../../ui/wording';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';
import { gamesIn, matchMinutes, planName, stagesInWords } from './plan-words';
import { instantOf, nextDateWith, wallTime } from './wall-time';

const USUAL_DAY = { starts: '09:00', ends: '14:00' };
const DEFAULT_PACE = {
  mostRounds: 8,
  changeover: 7,
  breakMinutes: 10,
  lunchMinutes: 40,
  ceremonyMinutes: 20,
};
const PACE_FIELDS = [
  { name: 'mostRounds', label: 'Rounds at most', min: 1, max: 30 },
  { name: 'changeover', label: 'Minutes between matches', min: 0, max: 60 },
  { name: 'breakMinutes', label: 'Minutes for a break', min: 0, max: 120 },
  { name: 'lunchMinutes', label: 'Minutes for lunch', min: 0, max: 180 },
  { name: 'ceremonyMinutes', label: 'Minutes for the ceremony', min: 0, max: 180 },
] as const;
/** With more spare tables than this, a limit would only make tents that nobody needs. */
const SPARE_TABLES = 4;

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
  readonly applied = output<string>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly zone = this.event.timeZone;
  protected readonly paceFields = PACE_FIELDS;

  private readonly planned = this.event.timetable();
  private readonly first = this.planned[0] && wallTime(this.planned[0].at, this.zone());
  /** On the night before, that is tomorrow. */
  private readonly comingDate = nextDateWith(USUAL_DAY.ends, inject(ServerTime).read(), this.zone());
  protected readonly date = signal(this.first?.date ?? this.comingDate);
  protected readonly starts = signal(this.first?.time ?? USUAL_DAY.starts);
  protected readonly ends = signal(
    this.first ? wallTime(endOf(this.planned), this.zone()).time : USUAL_DAY.ends,
  );
  protected readonly tables = signal(
    this.event.details()?.tablesLimited ? this.event.tables().filter(({ inUse }) => inUse).length : null,
  );
  protected readonly cardSets = signal<number | null>(null);
  protected readonly pace = signal<Record<keyof typeof DEFAULT_PACE, number | null>>(DEFAULT_PACE);

  private readonly divisions = computed(() => {
    const playing = this.event.teams().filter(({ status }) => status !== 'withdrawn');
    return this.event
      .divisions()
      .map((division) => ({
        ...division,
        teams: playing.filter(({ divisionId }) => divisionId === division.id).length,
      }))
      .filter(({ teams }) => teams >= 2);
  });
  protected readonly needed = computed(() =>
    this.divisions().reduce((sum, { teams }) => sum + Math.floor(teams / 2), 0),
  );

  /** What to plan from, or what is in the way. */
  private readonly input = computed((): DayInput | string => {
    const at = (time: string): number | undefined => instantOf({ date: this.date(), time }, this.zone());
    const [startsAt, endsAt] = [at(this.starts()), at(this.ends())];
    const pace = this.pace();
    const outOfRange = PACE_FIELDS.find(({ name, min, max }) => !isWhole(pace[name] ?? NaN, min, max));
    const room = [this.tables(), this.cardSets()].filter((count) => count !== null);
    if (this.needed() === 0) return 'Add the teams first: a division needs two.';
    if (startsAt === undefined || endsAt === undefined) return 'Fill in the date and both times.';
    if (endsAt <= startsAt) return 'The day must end after it starts.';
    if (room.some((count) => !isWhole(count, 1, Infinity)))
      return 'Tables and card sets are whole numbers, from 1.';
    if (outOfRange)
      return `${outOfRange.label} must be a whole number from ${outOfRange.min} to ${outOfRange.max}.`;
    const { changeover, ...rest } = pace as typeof DEFAULT_PACE;
    return {
      ...rest,
      startsAt,
      endsAt,
      divisions: this.divisions(),
      matchesAtOnce: Math.min(...room),
      slotMinutes: Math.max(...this.divisions().map(({ format }) => matchMinutes(format))) + changeover,
      lunchAt: this.starts() <= '11:00' ? at('11:45') : undefined,
    };
  });

  protected readonly options = computed(() => {
    const input = this.input();
    return typeof input === 'string' ? [] : planDay(input).map((plan) => this.described(plan));
  });
  protected readonly picked = signal<DayPlan['shape'] | undefined>(undefined);
  protected readonly chosen = computed(
    () => this.options().find(({ shape }) => shape === this.picked()) ?? this.options()[0],
  );

  protected readonly obstacle = computed(() => {
    const input = this.input();
    if (typeof input === 'string') return input;
    const shortest = planDay({ ...input, mostRounds: 1, endsAt: Infinity }).find(
      ({ shape }) => shape === 'table',
    );
    const minutes = (endOf(shortest?.slots ?? []) - input.startsAt) / 60_000;
    return `Not even one round fits: with the ceremony it takes ${counted(minutes, 'minute')}. Allow more time or more tables.`;
  });

  protected setPace(name: keyof typeof DEFAULT_PACE, value: number | null): void {
    this.pace.update((pace) => ({ ...pace, [name]: value }));
  }

  protected time(at: number): string {
    return timeOfDay(at, this.zone());
  }

  protected async apply(chosen: DayPlan): Promise<void> {
    const atOnce = Math.min(this.tables() ?? Infinity, this.cardSets() ?? Infinity);
    const plan: Plan = {
      divisions: chosen.divisions.map(({ id, stages }) => ({ divisionId: id, stages })),
      tableLimit: atOnce <= this.needed() + SPARE_TABLES ? atOnce : null,
      slots: chosen.slots,
    };
    if (await this.attempt.run(() => this.event.ask('PUT', '/plan', plan)))
      this.applied.emit(planName(chosen));
  }

  private described(plan: DayPlan): DayPlan & { name: string; pace: string; lines: Line[] } {
    const waves = Math.max(...plan.waves);
    const inWaves =
      waves > 1 ? ` in ${plan.waves.every((count) => count === waves) ? '' : 'up to '}${waves} waves` : '';
    return {
      ...plan,
      name: planName(plan),
      pace: `${counted(plan.waves.length, 'round')}${inWaves}, over by ${this.time(endOf(plan.slots))}`,
      lines: this.divisions().flatMap(({ id, name, format }) =>
        plan.divisions
          .filter((division) => division.id === id)
          .map(({ stages, teams, sureMatches }) => ({
            stages: `${plan.divisions.length > 1 ? `${name}: ` : ''}${stagesInWords(stages, teams)}.`,
            sure: `${counted(sureMatches, 'match', 'matches')}, about ${counted(gamesIn(sureMatches, format), 'game')}`,
          })),
      ),
    };
  }
}

interface Line {
  stages: string;
  sure: string;
}

function isWhole(count: number, min: number, max: number): boolean {
  return Number.isInteger(count) && count >= min && count <= max;
}
