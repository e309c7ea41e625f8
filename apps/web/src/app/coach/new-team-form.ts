import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { CoachView } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';
import { Drafts } from './drafts';
import { hasPlace, newsOf, type News } from './entry-words';
import { injectFocus } from '../ui/focus';
import { SchoolLink } from './school-link';
import { Sending } from './sending';
import { BLANK, faultIn, newTeamOf, type TeamDraft } from './team-draft';
import { AT_FAULT, TeamFields } from './team-fields';

/** It stays open for the next team, with the same division. */
@Component({
  selector: 'pc-new-team-form',
  imports: [TeamFields],
  template: `
    <form
      class="card stack"
      aria-labelledby="new-team"
      (submit)="$event.preventDefault(); send()"
      (beforeinput)="holdWhileBusy($event)"
    >
      <h3 id="new-team">{{ t('coach.newTeam') }}</h3>
      <pc-team-fields [view]="view()" [draft]="draft()" [fault]="sending.fault()" (typed)="keep($event)" />
      @if (view().state !== 'open') {
        <p class="notice warn">{{ t('coach.willBeRequest') }}</p>
      } @else if (isFull()) {
        <p class="notice warn">{{ t('coach.willWait') }}</p>
      }
      <div class="row">
        <button class="button primary" [attr.aria-disabled]="sending.busy()">
          {{ t(view().state === 'open' ? 'coach.addThisTeam' : 'coach.sendRequest') }}
        </button>
        <button type="button" class="button quiet" [disabled]="sending.busy()" (click)="closed.emit()">
          {{ t(draft().name || draft().players ? 'common.cancel' : 'common.close') }}
        </button>
      </div>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewTeamForm {
  readonly view = input.required<CoachView>();
  readonly sent = output<News | undefined>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  private readonly drafts = inject(Drafts);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly focus = injectFocus();
  protected readonly sending = new Sending();

  protected readonly draft = computed(() => this.drafts.typed().newTeam ?? BLANK);
  protected readonly isFull = computed(() => {
    const { school, teams, divisions } = this.view();
    const chosen = divisions.find(({ id }) => id === this.draft().divisionId || divisions.length === 1);
    return chosen?.placesLeft === 0 || teams.filter(hasPlace).length >= (school.cap ?? Infinity);
  });

  protected keep(change: Partial<TeamDraft>): void {
    this.sending.fault.set(undefined);
    this.drafts.keep({ newTeam: { ...this.draft(), ...change } });
  }

  /** Whatever was typed now would be cleared with the team that is being sent. */
  protected holdWhileBusy(typing: Event): void {
    if (this.sending.busy()) typing.preventDefault();
  }

  protected async send(): Promise<void> {
    if (this.sending.busy()) return;
    const draft = this.draft();
    this.sent.emit(undefined);
    const fault = faultIn(draft, this.link.players(), this.view());
    this.sending.fault.set(fault);
    if (fault) return this.focus(AT_FAULT);

    // An iPhone keeps its keyboard up only for a focus that is given during the tap.
    this.host.querySelector('input')?.focus();
    const done = await this.sending.run(() => this.link.ask('POST coach/teams', { body: newTeamOf(draft) }));
    if (!done) return this.focus(AT_FAULT);
    this.drafts.keep({ newTeam: { ...BLANK, divisionId: draft.divisionId } });
    this.sent.emit(newsOf(done.answer, draft.name.trim()));
  }
}
