import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { CoachOutcome, CoachView, Student } from '@plunge/contracts';
import { joined, messagesOf, msg, type Message } from '@plunge/i18n';
import { DEFAULT_TEAM_SIZE, madeUpNames, makeTeams, nameKey } from '@plunge/tournament';
import { injectTranslator } from '../ui/language';
import { Drafts } from './drafts';
import type { News } from './entry-words';
import { injectFocus } from '../ui/focus';
import { SchoolLink } from './school-link';
import { faultOf, Sending, type Fault } from './sending';
import { draftOf, faultIn, newTeamOf, playersIn, type TeamDraft } from './team-draft';
import { AT_FAULT, TeamFields } from './team-fields';

/** A pasted class list is dealt into teams, which the coach can change before any is entered. */
@Component({
  selector: 'pc-class-list',
  imports: [TeamFields],
  templateUrl: './class-list.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassList {
  readonly view = input.required<CoachView>();
  readonly closed = output<News | undefined>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly drafts = inject(Drafts);
  private readonly focus = injectFocus();
  protected readonly sending = new Sending();

  protected readonly sizes = [2, 3, 4, 5, 6];
  protected readonly size = signal(DEFAULT_TEAM_SIZE);
  protected readonly notes = signal<Message[]>([]);
  protected readonly faults = signal<Partial<Record<number, Fault>>>({});
  protected readonly outcomes = signal<CoachOutcome['outcome'][]>([]);
  protected readonly made = computed(() => this.drafts.typed().made ?? []);
  protected readonly classmates = computed(() => this.made().flatMap(({ players }) => playersIn(players)));

  protected async make(): Promise<void> {
    const text = this.drafts.typed().classList ?? '';
    if (text.trim() === '') return this.refuse(msg('coach.listMissing'));
    const query = { typed: 'true', list: 'students' } as const;
    const done = await this.sending.run(() =>
      this.link.ask('POST coach/class-list', { query, body: new Blob([text]) }),
    );
    if (!done) return this.focus(AT_FAULT);

    const { students = [] } = done.answer;
    const entered = this.view().teams.filter(({ status }) => status !== 'withdrawn');
    const placed = new Set(entered.flatMap(({ players }) => players.map(nameKey)));
    const left = students.filter(({ name }) => placed.has(nameKey(name))).map(({ name }) => name);
    if (left.length === students.length)
      return this.refuse(msg(left.length ? 'coach.allPlaced' : 'coach.listMissing'));
    this.notes.set([
      ...messagesOf(done.answer, 'warnings'),
      ...(left.length ? [msg('coach.leftOut', { students: left })] : []),
    ]);
    this.faults.set({});
    this.drafts.keep({ made: this.dealt(students.filter(({ name }) => !placed.has(nameKey(name)))) });
    this.focus('h3');
  }

  protected keep(key: number, change?: Partial<TeamDraft>): void {
    const made = this.made().flatMap((team) =>
      team.key !== key ? team : change ? { ...team, ...change } : [],
    );
    // The first choice of a division goes for every team that has none.
    const divisionId = change?.divisionId ?? '';
    this.drafts.keep({ made: made.map((team) => ({ ...team, divisionId: team.divisionId || divisionId })) });
    this.faults.update((faults) => ({ ...faults, [key]: undefined }));
  }

  protected leaveOut(key: number): void {
    this.keep(key);
    this.focus('h3');
  }

  protected back(): void {
    this.drafts.keep({ made: undefined });
    this.focus('textarea');
  }

  /** In order, up to the first that is refused. Each that is taken leaves the form. */
  protected async enter(): Promise<void> {
    if (this.sending.busy()) return;
    const students = [...this.link.players(), ...this.classmates()];
    const faults = this.made().map((team) => [team.key, faultIn(team, students, this.view())] as const);
    this.faults.set(Object.fromEntries(faults));
    if (faults.some(([, fault]) => fault)) return this.focus(AT_FAULT);

    const done = await this.sending.run(async () => {
      for (const team of this.made()) {
        try {
          const { outcome } = await this.link.ask('POST coach/teams', { body: newTeamOf(team) });
          this.outcomes.update((outcomes) => [...outcomes, outcome]);
          // The last stays until the form closes, which would otherwise show the list again meanwhile.
          if (this.made().length > 1) this.keep(team.key);
        } catch (error) {
          this.faults.set({ [team.key]: faultOf(error) });
          return false;
        }
      }
      return true;
    });
    if (done?.answer) this.closed.emit(this.news());
    else this.focus(AT_FAULT);
  }

  protected news(): News {
    const outcomes = this.outcomes();
    const sentences = (['entered', 'waitlisted', 'requested'] as const).flatMap((outcome) => {
      const count = outcomes.filter((each) => each === outcome).length;
      return count > 0 ? msg(`coach.outcomes.${outcome}`, { count }) : [];
    });
    return { said: joined(sentences), pending: outcomes.some((outcome) => outcome !== 'entered') };
  }

  private refuse(said: Message): void {
    this.sending.fault.set({ said });
    this.focus(AT_FAULT);
  }

  private dealt(students: Student[]): (TeamDraft & { key: number })[] {
    const { teams, divisions } = this.view();
    const making = {
      size: this.size(),
      seed: String(Math.random()),
      names: madeUpNames(this.t),
      taken: teams.map(({ name }) => name),
    };
    return makeTeams(students, making).map(({ name, students: members }, key) => {
      const typed = nameKey(members[0]?.division ?? '');
      const division = divisions.find((it) =>
        [it.name, this.t.field(it, 'name')].map(nameKey).includes(typed),
      );
      const players = members.map((student) => student.name);
      const draft = draftOf({ name, players, divisionId: division?.id ?? '', accessNeed: '' });
      return { ...draft, key };
    });
  }
}
