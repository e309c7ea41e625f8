import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { CoachView } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { Drafts } from './drafts';
import { fieldLines, newsOf, type News } from './entry-words';
import { injectFocus } from '../ui/focus';
import { SchoolLink } from './school-link';
import { Sending } from './sending';
import {
  changedSince,
  changeOf,
  faultIn,
  newTeamOf,
  rebased,
  type TeamDraft,
  type TeamEdit,
} from './team-draft';
import { AT_FAULT, TeamFields } from './team-fields';

@Component({
  selector: 'pc-edit-team-form',
  imports: [TeamFields],
  template: `
    @let title = t('coach.editTeam', { team: edit().team.name });
    <form class="card stack" [attr.aria-label]="title" (submit)="$event.preventDefault(); send()">
      <h3 class="name">{{ title }}</h3>
      <pc-team-fields
        [view]="view()"
        [draft]="edit().draft"
        [fault]="sending.fault()"
        (typed)="keep($event)"
      />
      @if (!current()) {
        <p class="notice warn" role="alert">{{ t('coach.teamGone') }}</p>
      } @else if (changes(); as lines) {
        <div class="notice warn stack tight changes" role="alert" tabindex="-1">
          <p>{{ t('coach.changedMeanwhile') }}</p>
          @for (line of lines; track $index) {
            <p>
              <strong>{{ t(line) }}</strong>
            </p>
          }
          <p>{{ t('coach.saveAgain') }}</p>
        </div>
      }
      @if (isRequest()) {
        <p class="notice warn">{{ t('coach.willBeRequest') }}</p>
      }
      <div class="row">
        <button class="button primary" [attr.aria-disabled]="sending.busy()">
          {{ t(isRequest() ? 'coach.sendRequest' : current() ? 'common.save' : 'coach.addThisTeam') }}
        </button>
        <button
          type="button"
          class="button quiet"
          [disabled]="sending.busy()"
          (click)="closed.emit(undefined)"
        >
          {{ t('common.cancel') }}
        </button>
      </div>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditTeamForm {
  readonly view = input.required<CoachView>();
  readonly opened = input.required<TeamEdit>();
  readonly closed = output<News | undefined>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  private readonly drafts = inject(Drafts);
  private readonly focus = injectFocus();
  protected readonly sending = new Sending();

  /** As typed to this instant, which an input is not. */
  protected readonly edit = computed(
    () => this.drafts.typed().edits?.find(({ team }) => team.id === this.opened().team.id) ?? this.opened(),
  );
  /** What someone else changed while this form was open. */
  protected readonly changes = signal<Message[] | undefined>(undefined);
  protected readonly current = computed(() =>
    this.link.view()?.teams.find(({ id }) => id === this.edit().team.id),
  );
  /** An access need alone is saved at any time. */
  protected readonly isRequest = computed(() => {
    const { name, players, division, accessNeed } = changeOf(this.edit());
    const isNeedAlone = accessNeed !== undefined && (name ?? players ?? division) === undefined;
    return this.view().state !== 'open' && !(isNeedAlone && this.current());
  });

  protected keep(change: Partial<TeamDraft>): void {
    const edit = this.edit();
    this.sending.fault.set(undefined);
    this.drafts.keepEdit(edit.team.id, { ...edit, draft: { ...edit.draft, ...change } });
  }

  protected async send(): Promise<void> {
    if (this.sending.busy()) return;
    const edit = this.edit();
    const { draft, team } = edit;
    const fault = faultIn(draft, draft.name === team.name ? [] : this.link.players(), this.view());
    this.sending.fault.set(fault);
    if (fault) return this.focus(AT_FAULT);

    const done = await this.sending.run(() =>
      this.current()
        ? this.link.ask('PATCH coach/teams/{teamId}', { teamId: team.id, body: changeOf(edit) })
        : this.link.ask('POST coach/teams', { body: newTeamOf(draft) }),
    );
    if (!done) return this.showRefusal();
    const isSaved = done.answer.outcome === (team.status === 'waitlisted' ? 'waitlisted' : 'entered');
    this.closed.emit(
      isSaved ? { said: msg('coach.saved'), pending: false } : newsOf(done.answer, draft.name.trim()),
    );
  }

  private showRefusal(): void {
    const [edit, team, view] = [this.edit(), this.current(), this.link.view()];
    if (this.sending.fault()?.field !== 'version' || !team || !view || team.version === edit.team.version)
      return this.focus(AT_FAULT);
    this.sending.fault.set(undefined);
    this.changes.set(fieldLines(changedSince(edit, team, view), view));
    this.drafts.keepEdit(team.id, rebased(edit, team, view));
    this.focus('.changes');
  }
}
