import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { ClockAction, DeskRound, DraftRequest } from '@plunge/contracts';
import { allOf, joined, msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { TooFewRatings } from '../awards/too-few-ratings';
import { ClockGroups } from '../state/clock-groups';
import { ClockTabs } from './clock-tabs';
import { ControlRoom } from './control-room/control-room';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { OpenMatch } from '../results/match/open-match';
import { ResultDialog } from '../results/match/result-dialog';
import { TableGrid } from '../results/match/table-grid';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { TimetableNote } from '../schedule/timetable-note';
import { RehearsalOffer } from '../rehearsal/rehearsal-offer';
import { NextMeeting } from '../meetings/next-meeting';
import { nextWave } from '../state/waves';
import { CutQuestions } from './stages/cut-questions';
import { StageControls } from './stages/stage-controls';
import { startAction } from './clock-actions';
import { dayOf, nextStep } from '../state/day';
import { DraftPairings } from './draft/draft-pairings';
import { GettingReady } from './getting-ready';
import { RoundClock } from './round-clock';
import { RoundTrail } from './round-trail';
import { SeenDrafts } from './draft/seen-drafts';
import { MAX_LISTED, stepWords } from './step-words';
import { whichRound } from './which-round';

/** The desk's home: where the day stands, and the one thing to do next. */
@Component({
  selector: 'pc-round-screen',
  imports: [
    ClockTabs,
    ControlRoom,
    CutQuestions,
    DraftPairings,
    GettingReady,
    NextMeeting,
    Refusal,
    RehearsalOffer,
    ResultDialog,
    RoundClock,
    TooFewRatings,
    RoundTrail,
    RouterLink,
    StageControls,
    TableGrid,
    TimetableNote,
  ],
  providers: [OpenMatch, SeenDrafts],
  templateUrl: './round-screen.html',
  styleUrl: './round-screen.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly time = inject(ServerTime);
  protected readonly event = inject(OpenEvent);
  private readonly address = inject(PhoneAddress);
  private readonly seen = inject(SeenDrafts);
  private readonly groups = inject(ClockGroups);
  protected readonly openMatch = inject(OpenMatch);
  protected readonly attempt = new Attempt();
  protected readonly whichRound = whichRound;

  protected readonly day = computed(() =>
    dayOf(this.groups.divisions(), this.event.teams(), this.event.matches()),
  );
  protected readonly step = computed(() => nextStep(this.day(), this.time.now()));
  /** Nothing has been paired yet. */
  protected readonly fresh = computed(() => this.step() === 'pair' && this.day().current.length === 0);
  /** Any sooner, pairing early would look like the thing to do next, and go by hardly any points. */
  protected readonly halfAreIn = computed(
    () => 2 * this.day().unfinished.length <= this.day().matches.filter(({ b }) => b !== null).length,
  );
  protected readonly inLastRound = computed(() =>
    this.day().current.some(({ number }) => number >= this.day().plannedRounds),
  );
  protected readonly words = computed(() => stepWords(this.step(), this.day()));

  protected readonly nextWave = computed(() => nextWave(this.day().waiting));
  protected readonly shortDivisions = computed(() => allOf(this.day().shortOfTeams, MAX_LISTED));
  protected readonly roster = computed(() => {
    const teams = this.event.teams().filter(({ status }) => status !== 'withdrawn');
    return joined(
      [
        msg('common.teams', { count: teams.length }),
        msg('round.tableCount', { count: this.event.tables().filter(({ inUse }) => inUse).length }),
        msg('round.roundCount', { count: this.day().plannedRounds }),
      ],
      ' · ',
    );
  });
  protected readonly needsTents = computed(
    () =>
      !this.address.printed() &&
      this.event.tables().length > 0 &&
      this.day().current.every(({ number }) => number === 1) &&
      this.day().matches.every(({ progress, result }) => !progress && !result),
  );
  protected readonly stillPlaying = computed(() => {
    const tables = this.day().unfinished.flatMap(({ tableId }) => this.event.tableNumber(tableId) ?? []);
    return msg('round.stillPlaying', { count: tables.length, tables: allOf(tables, MAX_LISTED) });
  });

  protected takeStep(): void {
    void this.attempt.run(() => this.stepWork());
  }

  protected pairEarly(): void {
    void this.attempt.run(() => this.draft({ rounds: this.day().toPair }));
  }

  protected pairAlone(round: DraftRequest['rounds'][number]): void {
    void this.attempt.run(() => this.draft({ rounds: [round] }));
  }

  protected callEarly(): void {
    void this.attempt.run(() => this.event.ask('POST ~/waves', { body: this.nextWave() }));
  }

  protected pairAgain(): void {
    void this.attempt.run(() => this.redraft(this.day().drafts));
  }

  protected discard(): void {
    void this.attempt.run(async () => {
      for (const { id } of this.day().drafts)
        await this.event.ask('DELETE ~/rounds/{roundId}', { roundId: id });
    });
  }

  protected setClock(action: ClockAction): void {
    void this.attempt.run(() => this.event.ask('POST ~/clock', { body: action }));
  }

  private async stepWork(): Promise<unknown> {
    const { drafts, tables, toPair } = this.day();
    const step = this.step();
    switch (step) {
      case 'add-teams':
        return this.router.navigateByUrl(this.event.link('teams'));
      case 'pair':
        return this.draft({ rounds: toPair });
      case 'pair-again':
        return this.redraft(drafts.filter(({ stale }) => stale));
      case 'publish':
        return this.event.ask('POST ~/rounds/publish', {
          body: { roundIds: drafts.map(({ id }) => id), seen: [...this.seen.placings()] },
        });
      case 'start':
      case 'resume': {
        const action = startAction(tables, this.time.read());
        return action && this.event.ask('POST ~/clock', { body: action });
      }
      case 'next-wave':
        return this.event.ask('POST ~/waves', { body: this.nextWave() });
      case 'decide':
      case 'break-tie':
      case 'wait':
        return undefined;
      case 'awards':
        return this.router.navigateByUrl(this.event.link('awards'));
    }
  }

  private redraft(drafts: readonly DeskRound[]): Promise<void> {
    const stages = this.event.divisions().flatMap((division) => division.stages);
    const rounds = stages.flatMap((stage) =>
      stage.rounds
        .filter(({ id }) => drafts.some((draft) => draft.id === id))
        .map(({ number }) => ({ stageId: stage.id, number })),
    );
    return this.draft({ rounds, again: true });
  }

  private draft({ rounds, again }: DraftRequest): Promise<void> {
    return this.seen.own(() =>
      this.event.ask('POST ~/rounds', {
        body: { rounds: rounds.map(({ stageId, number }) => ({ stageId, number })), again },
      }),
    );
  }
}
