import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg, timeOfDay } from '@plunge/i18n';
import { tableClock } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { ServerTime } from '../../../connection/server-time';
import { LateTeams } from '../../teams/attendance/late-teams';
import { OpenEvent } from '../../state/open-event';
import { dayOfDivision, liveDays } from '../../schedule/live-days';
import { ClockGroups } from '../../state/clock-groups';
import { ConcernList } from './concern-list';
import { concernsOf } from './concerns';
import { connectedTables } from '../../state/connected-tables';
import { finishTimes } from '../../schedule/finish-times';
import { PauseAllDialog } from './pause-all-dialog';

/** Everything here is in minutes, so it need not follow each tick of the clock. */
const STEP_MS = 2_000;

/** The tables that need a person, when it will all be over, and the tools for a round that is running. */
@Component({
  selector: 'pc-control-room',
  imports: [ConcernList, LateTeams, PauseAllDialog, RouterLink],
  template: `
    @if (playing().length || forecast() || concerns().length) {
      <section class="stack tight" [attr.aria-label]="t('round.controlRoom')">
        <div class="row">
          <p class="grow">
            @if (forecast(); as message) {
              @let words = t.parts(message);
              {{ words[0] }}<strong>{{ words[1] }}</strong
              >{{ words[2] }}
              @if (words[3]) {
                <strong>{{ words[3] }}</strong>{{ words[4] }}
              }
            }
            @if (phones(); as phones) {
              &ngsp;<a [routerLink]="event.link('tables/phones')">{{ t(phones) }}</a>
            }
          </p>
          @if (playing().length) {
            <a class="button compact" [routerLink]="event.link('round/scan')">{{ t('frame.screen.scan') }}</a>
            <a class="button compact" [routerLink]="event.link('round/paper')">{{ t('round.enterPaper') }}</a>
          }
          @if (alarm(); as words) {
            <button
              type="button"
              class="button compact danger"
              aria-haspopup="dialog"
              (click)="pausing.set(true)"
            >
              {{ words }}
            </button>
          }
        </div>
        <pc-concern-list [concerns]="concerns()" />
      </section>
    }
    <pc-late-teams />
    @if (pausing()) {
      <pc-pause-all-dialog [heading]="alarm()" (closed)="pausing.set(false)" />
    }
  `,
  styles: `
    strong {
      white-space: nowrap;
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ControlRoom {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  private readonly groups = inject(ClockGroups);
  private readonly days = liveDays();
  private readonly connections = connectedTables();
  private readonly now = computed(() => Math.floor(this.time.now() / STEP_MS) * STEP_MS);
  protected readonly pausing = signal(false);

  protected readonly playing = computed(() =>
    this.event.matches().flatMap((match) => {
      const round = this.event.round(match.roundId);
      return round?.published && match.b !== null && !match.result && match.wave <= round.wave
        ? { match, round }
        : [];
    }),
  );
  protected readonly alarm = computed(() => {
    const clocks = this.playing().map(({ match, round }) => tableClock(match, round));
    if (clocks.some(({ runningSince }) => runningSince !== null)) return this.t('round.pauseForAlarm');
    return clocks.some(({ lastRun }) => lastRun) ? this.t('round.backdatePause') : '';
  });

  /** Those of every division, so that none is missed while the screen shows another's clock. */
  protected readonly concerns = computed(() => {
    const connections = this.connections();
    const rounds = this.event.divisions().flatMap(({ stages }) => stages.flatMap((stage) => stage.rounds));
    return connections ? concernsOf(rounds, this.event.matches(), connections, this.now()) : [];
  });

  protected readonly phones = computed(() => {
    const { ever = [], now = [] } = this.connections() ?? {};
    const tables = new Set(this.playing().map(({ match }) => match.tableId));
    const connected = now.filter((id) => tables.has(id)).length;
    return ever.length > 0 && tables.size > 0
      ? msg('round.phonesConnected', { connected, tables: tables.size })
      : undefined;
  });

  protected readonly forecast = computed(() => {
    const day = dayOfDivision(this.days(), this.groups.divisions()[0]?.id);
    const times = day && finishTimes(day, this.event.planning().outdatedFrom, this.now());
    if (!times) return undefined;
    const [round, last] = [
      timeOfDay(times.roundEnds ?? 0, this.event.timeZone()),
      timeOfDay(times.dayEnds, this.event.timeZone()),
    ];
    if (!times.roundEnds) return msg('round.lastRoundEnds', { last });
    return times.dayEnds === times.roundEnds
      ? msg('round.roundEnds', { round })
      : msg('round.roundAndDayEnd', { round, last });
  });
}
