import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskTeam } from '@plunge/contracts';
import { TEAM_STATUSES } from '@plunge/tournament';
import { AbsenceDialog } from './attendance/absence-dialog';
import { LateTeams } from './attendance/late-teams';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';
import { finder } from '../../ui/name-search';
import { injectTranslator } from '../../ui/language';
import { AddTeamsDialog } from './add-teams-dialog';
import { SelectedTeams } from './selected-teams';
import { STATUS_TONES } from './status-tones';
import { TeamDialog } from './team-dialog';

@Component({
  selector: 'pc-teams-screen',
  imports: [AbsenceDialog, AddTeamsDialog, LateTeams, RouterLink, SelectedTeams, TeamDialog],
  templateUrl: './teams-screen.html',
  styles: `
    .card {
      padding-block: 0.25rem;
    }
    .number .button + .button {
      margin-left: 0.4rem;
    }
    /* Below the table, so that the rows stay where they are when the first one is selected. */
    pc-selected-teams.card {
      position: sticky;
      bottom: 0.5rem;
      z-index: 1;
      order: 1;
      padding: 0.5rem 1rem;
      border: 2px solid var(--accent);
      background: var(--accent-wash);
      box-shadow: 0 0.25rem 1rem rgb(0 0 0 / 25%);
    }
    /* Clear of the bar with Undo, where that stays in sight. */
    @media (min-width: 62rem) and (min-height: 32rem) {
      pc-selected-teams.card {
        bottom: 3.75rem;
      }
    }
    td :is(input, button) {
      scroll-margin-bottom: 4rem;
    }
    .tick {
      width: 2.5rem;
    }
    h1 {
      outline: none;
    }
    @media (max-width: 44rem) {
      .card {
        padding-inline: 0.25rem;
      }
    }
    @media (max-width: 26rem) {
      .number .button {
        display: flex;
        width: 100%;
      }
      .number .button + .button {
        margin: 0.25rem 0 0;
      }
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly signUp = inject(SignUp);
  /** Once it is in use, it has tabs. */
  protected readonly offersSignUp = computed(
    () => !this.signUp.inUse() && this.signUp.view()?.started === false,
  );
  protected readonly tones = STATUS_TONES;
  protected readonly typed = signal('');
  /** What the dialog that takes a list was opened for, while it is open. */
  protected readonly listing = signal<'add' | 'revise' | undefined>(undefined);
  protected readonly editing = signal<DeskTeam | undefined>(undefined);
  protected readonly absent = signal<DeskTeam | undefined>(undefined);

  protected readonly summary = computed(() => {
    const teams = this.event.teams();
    const others = TEAM_STATUSES.filter((status) => status !== 'expected')
      .map((status) => ({ status, count: teams.filter((team) => team.status === status).length }))
      .filter(({ count }) => count > 0);
    return [
      this.t('common.teams', { count: teams.length }),
      ...others.map(({ status, count }) => this.t(`teams.count.${status}`, { count })),
    ].join(' · ');
  });

  private readonly sorted = computed(() => {
    const order = new Intl.Collator('en', { numeric: true });
    const divisions = new Map(
      this.event.divisions().map((division) => [division.id, this.t.field(division, 'name')]),
    );
    return this.event
      .teams()
      .map((team) => ({ ...team, division: divisions.get(team.divisionId) ?? '' }))
      .sort((one, other) => order.compare(one.name, other.name));
  });
  protected readonly shown = computed(() => {
    const found = finder(this.typed());
    return this.sorted().filter(({ name, division, schools, players, status }) =>
      found([name, division, this.t(`roster.status.${status}`), ...schools, ...players]),
    );
  });

  protected readonly hasPlayers = computed(() =>
    this.event.teams().some(({ players }) => players.length > 0),
  );

  protected readonly ticked = signal<ReadonlySet<string>>(new Set());
  /** Without any that another desk has removed. */
  protected readonly selected = computed(() => [...this.ticked()].filter((id) => this.event.team(id)));
  protected readonly shownSelected = computed(
    () => this.shown().filter(({ id }) => this.ticked().has(id)).length,
  );

  protected select(teams: readonly DeskTeam[], selected: boolean): void {
    const ids = new Set(this.selected());
    for (const { id } of teams) ids[selected ? 'add' : 'delete'](id);
    this.ticked.set(ids);
  }

  protected clear(): void {
    this.ticked.set(new Set());
  }

  /** The round that a team is excused from, until the one after it is published. */
  protected excusedFrom({ excusedRound, divisionId, status }: DeskTeam): number | null {
    if (excusedRound === null || status === 'withdrawn') return null;
    const stages = this.event.divisions().find(({ id }) => id === divisionId)?.stages ?? [];
    const past = stages.some(({ rounds }) =>
      rounds.some(({ number, published }) => published && number > excusedRound),
    );
    return past ? null : excusedRound;
  }
}
