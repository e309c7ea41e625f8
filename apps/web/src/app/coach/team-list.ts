import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { CoachTeam, CoachView } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { Dialog } from '../ui/dialog';
import { injectTranslator } from '../ui/language';
import { ClassList } from './class-list';
import { Drafts } from './drafts';
import { EditTeamForm } from './edit-team-form';
import { hasPlace, newsOf, type News } from './entry-words';
import { injectFocus } from '../ui/focus';
import { NewTeamForm } from './new-team-form';
import { SchoolLink } from './school-link';
import { Sending } from './sending';
import { TeamCard } from './team-card';
import { BLANK, editOf } from './team-draft';

const NEWS = '.news';

/** The school's teams, and every way to change them. */
@Component({
  selector: 'pc-team-list',
  imports: [ClassList, Dialog, EditTeamForm, NewTeamForm, TeamCard],
  templateUrl: './team-list.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamList {
  readonly view = input.required<CoachView>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  private readonly drafts = inject(Drafts);
  private readonly focus = injectFocus();
  protected readonly typed = this.drafts.typed;
  protected readonly withdrawing = new Sending();
  protected readonly confirming = new Sending();

  protected readonly news = signal<News | undefined>(undefined);
  protected readonly leaving = signal<CoachTeam | undefined>(undefined);

  /** A team that is removed while it is being edited keeps its form. */
  protected readonly rows = computed(() => {
    const { teams } = this.view();
    const { edits = [] } = this.typed();
    const gone = edits.map(({ team }) => team).filter(({ id }) => !teams.some((team) => team.id === id));
    return [...teams, ...gone].map((team) => ({ team, edit: edits.find((it) => it.team.id === team.id) }));
  });
  /** News of a wait is dropped once nothing waits. */
  protected readonly freshNews = computed(() => {
    const { teams, requests } = this.view();
    const waits = teams.some(({ waiting }) => waiting) || requests.some(({ state }) => state === 'open');
    return this.news()?.pending && !waits ? undefined : this.news();
  });
  protected readonly hasTeams = computed(() => this.view().teams.some(hasPlace));
  protected readonly isNewsOnCard = computed(() =>
    this.rows().some(({ team, edit }) => !edit && team.id === this.news()?.teamId),
  );
  protected readonly isLeavingAsked = computed(
    () => this.view().state !== 'open' && !this.leaving()?.waiting,
  );

  protected add(): void {
    this.news.set(undefined);
    this.drafts.keep({ newTeam: BLANK });
    this.focus('pc-new-team-form input');
  }

  protected stopAdding(): void {
    this.drafts.keep({ newTeam: undefined });
    this.focus('.add');
  }

  protected paste(): void {
    this.news.set(undefined);
    this.drafts.keep({ classList: '' });
    this.focus('pc-class-list textarea');
  }

  protected stopPasting(news: News | undefined): void {
    this.drafts.keep({ classList: undefined, made: undefined });
    this.tell(news, '.paste');
  }

  protected edit(team: CoachTeam): void {
    this.news.set(undefined);
    this.drafts.keepEdit(team.id, editOf(team, this.view()));
    this.focus(`[data-team="${team.id}"] input`);
  }

  protected stopEditing(teamId: string, news: News | undefined): void {
    this.drafts.keepEdit(teamId);
    this.tell(news && { ...news, teamId }, `[data-team="${teamId}"] button`);
  }

  protected askToWithdraw(team: CoachTeam): void {
    this.withdrawing.fault.set(undefined);
    this.leaving.set(team);
  }

  protected async withdraw({ id: teamId, name }: CoachTeam): Promise<void> {
    const done = await this.withdrawing.run(() => this.link.ask('DELETE coach/teams/{teamId}', { teamId }));
    if (!done) return;
    this.leaving.set(undefined);
    this.tell({ ...newsOf(done.answer, name), teamId });
  }

  protected async confirm(): Promise<void> {
    if (await this.confirming.run(() => this.link.ask('POST coach/confirm')))
      this.tell({ said: msg('coach.confirmed'), pending: false });
  }

  private tell(news: News | undefined, otherwise = NEWS): void {
    this.news.set(news);
    this.focus(news ? NEWS : otherwise);
  }
}
