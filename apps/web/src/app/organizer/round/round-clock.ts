import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { ClockAction, DeskRound } from '@plunge/contracts';
import { allOf, messageOf, msg } from '@plunge/i18n';
import { baseClock, leadingClocks, type Clock } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { ClockFace } from '../../ui/clock-face';
import { OpenEvent } from '../state/open-event';
import { pauseAction, startAction } from './clock-actions';

import type { TimedTable } from '../state/day';

/** Groups the things whose clocks show the same time. */
function alike<Each extends { clock: Clock }>(
  all: readonly Each[],
): { clock: Clock; sharing: [Each, ...Each[]] }[] {
  const groups = new Map<string, [Each, ...Each[]]>();
  for (const each of all) {
    const key = [each.clock.duration, each.clock.spent, each.clock.runningSince].join();
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return [...groups.values()].map((sharing) => ({ clock: sharing[0].clock, sharing }));
}

/** The big clock and its controls. Divisions whose clocks differ each get a face. */
@Component({
  selector: 'pc-round-clock',
  imports: [ClockFace],
  template: `
    <div class="row faces" [class.several]="faces().length > 1">
      @for (face of faces(); track $index) {
        <div>
          @if (faces().length > 1) {
            <p class="eyebrow name">{{ t(face.divisions) }}</p>
          }
          <pc-clock-face [clock]="face.clock" [now]="time.now()" />
        </div>
      }
    </div>
    <div class="row tight" role="group" [attr.aria-label]="t('round.clock')">
      @if (pause(); as action) {
        <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="act.emit(action)">
          {{ t('round.pause') }}
        </button>
      }
      @if (start(); as action) {
        <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="act.emit(action)">
          {{ action.action === 'start' ? t('round.start') : t('round.resume') }}
        </button>
      }
      <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="addTime(60)">
        {{ t('round.addMinute') }}
      </button>
      <button type="button" class="button compact" [attr.aria-disabled]="busy()" (click)="addTime(-60)">
        {{ t('round.subtractMinute') }}
      </button>
    </div>
    @for (other of others(); track $index) {
      <p class="row tight other">
        {{ t(other.name) }} <pc-clock-face [clock]="other.clock" [now]="time.now()" />
      </p>
    }
  `,
  styles: `
    .row {
      justify-content: center;
      text-align: center;
    }
    .faces {
      column-gap: 2rem;
    }
    pc-clock-face {
      font-size: clamp(4rem, 9vw, 6rem);
    }
    .other pc-clock-face {
      flex-direction: row;
      align-items: baseline;
      gap: 0.4rem;
      font-size: 1.25rem;
    }
    .several pc-clock-face {
      font-size: 3.25rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundClock {
  readonly rounds = input.required<readonly DeskRound[]>();
  readonly tables = input.required<readonly TimedTable[]>();
  readonly busy = input.required<boolean>();
  /** The screen's own button starts or resumes the clock, so it needs no second one. */
  readonly startedElsewhere = input.required<boolean>();
  readonly act = output<ClockAction>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly time = inject(ServerTime);

  protected readonly pause = computed(() => pauseAction(this.tables(), this.time.now()));
  protected readonly start = computed(() =>
    this.startedElsewhere() ? undefined : startAction(this.tables(), this.time.now()),
  );

  /** The clocks that time is added to or taken from. */
  private readonly leading = computed(() =>
    this.rounds().flatMap((round) => {
      const open = this.tables().flatMap((table) => (table.round === round ? table.match : []));
      return leadingClocks(round, open).map((clock) => ({ round, clock }));
    }),
  );

  protected readonly faces = computed(() =>
    alike(this.leading()).map(({ clock, sharing }) => ({
      clock,
      divisions: allOf(
        [...new Set(sharing.flatMap(({ round }) => this.event.round(round.id)?.division ?? []))].map(
          (division) => messageOf(division, 'name'),
        ),
        3,
      ),
    })),
  );

  /** Tables that are on an earlier wave or round, or on a replay. */
  protected readonly others = computed(() => {
    const leading = new Set(this.leading().map(({ clock }) => clock));
    return alike(this.tables().filter(({ match, round }) => !leading.has(baseClock(match, round)))).map(
      ({ clock, sharing }) => {
        const numbers = sharing.flatMap(({ match }) => this.event.tableNumber(match.tableId) ?? []);
        const [{ match, round }] = sharing;
        const tables = { count: numbers.length, tables: allOf(numbers, 4) };
        if (match.ownClock) return { clock, name: msg('round.onOwnClock', tables) };
        const name =
          match.wave < round.wave
            ? msg('round.onWave', { ...tables, wave: match.wave })
            : msg('round.onRound', { ...tables, round: round.number });
        return { clock, name };
      },
    );
  });

  protected addTime(seconds: number): void {
    this.act.emit({ action: 'add-time', seconds, roundIds: this.rounds().map(({ id }) => id) });
  }
}
