import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskTeam } from '@plunge/contracts';
import { TEAM_STATUSES } from '@plunge/tournament';
import { AbsenceDialog } from '../attendance/absence-dialog';
import { LateTeams } from '../attendance/late-teams';
import { OpenEvent } from '../event/open-event';
import { finder } from '../../ui/finding';
import { counted } from '../../ui/wording';
import { AddTeamsDialog } from './add-teams-dialog';
import { STATUS_WORDS } from './status-words';
import { TeamDialog } from './team-dialog';

@Component({
  selector: 'pc-teams-screen',
  imports: [AbsenceDialog, AddTeamsDialog, LateTeams, RouterLink, TeamDialog],
  templateUrl: './teams-screen.html',
  styles: `
    .card {
      padding-block: 0.25rem;
    }
    .number .button + .button {
      margin-left: 0.4rem;
    }
    @media (max-width: 44rem) {
      .card {
        padding-inline: 0.25rem;
      }
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamsScreen {
  protected readonly event = inject(OpenEvent);
  protected readonly statusWords = STATUS_WORDS;
  protected readonly typed = signal('');
  protected readonly adding = signal(false);
  protected readonly editing = signal<DeskTeam | undefined>(undefined);
  protected readonly absent = signal<DeskTeam | undefined>(undefined);

  protected readonly summary = computed(() => {
    const teams = this.event.teams();
    const others = TEAM_STATUSES.filter((status) => status !== 'expected')
      .map((status) => ({ status, count: teams.filter((team) => team.status === status).length }))
      .filter(({ count }) => count > 0);
    return [counted(teams.length, 'team'), ...others.map(({ status, count }) => `${count} ${status}`)].join(
      ' · ',
    );
  });

  private readonly sorted = computed(() => {
    const order = new Intl.Collator('en', { numeric: true });
    const divisions = new Map(this.event.divisions().map(({ id, name }) => [id, name]));
    return this.event
      .teams()
      .map((team) => ({ ...team, division: divisions.get(team.divisionId) ?? '' }))
      .sort((one, other) => order.compare(one.name, other.name));
  });
  protected readonly shown = computed(() => {
    const found = finder(this.typed());
    return this.sorted().filter(({ name, division, schools, players, status }) =>
      found([name, division, status, ...schools, ...players]),
    );
  });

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
