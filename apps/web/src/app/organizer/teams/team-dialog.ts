import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { DeskTeam, NewTeam, TeamChange } from '@plunge/contracts';
import { TEAM_STATUSES } from '@plunge/tournament';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { readNames } from '../controls/read-names';
import { Refusal } from '../controls/refusal';
import { injectTranslator } from '../../ui/language';

@Component({
  selector: 'pc-team-dialog',
  imports: [FormsModule, Modal, Refusal],
  templateUrl: './team-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamDialog {
  /** The team as it was when the dialog opened. */
  readonly team = input.required<DeskTeam>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly statuses = TEAM_STATUSES;

  protected readonly divisions = this.event.divisions();
  private readonly before = computed((): NewTeam => {
    const { name, schools, players, status, divisionId } = this.team();
    return {
      name,
      schools,
      players,
      status,
      division: this.divisions.find(({ id }) => id === divisionId)?.name ?? '',
    };
  });
  protected readonly name = linkedSignal(() => this.before().name);
  protected readonly schools = linkedSignal(() => this.before().schools.join('; '));
  /** Empty for a new one. */
  protected readonly chosenDivision = linkedSignal(() => this.before().division);
  protected readonly newDivision = signal('');
  private readonly division = computed(() => this.chosenDivision() || this.newDivision());
  protected readonly players = linkedSignal(() => this.before().players.join('; '));
  protected readonly status = linkedSignal(() => this.before().status);
  protected readonly accessNeed = linkedSignal(() => this.team().accessNeed ?? '');
  private readonly signUp = inject(SignUp);
  protected readonly asksAccessNeed = computed(() => this.signUp.inUse() || !!this.team().accessNeed);

  protected async save(): Promise<void> {
    const before = this.before();
    // Only what was changed is sent, so that it does not undo what another organizer did meanwhile.
    const change: TeamChange = {
      ...(this.name() !== before.name && { name: this.name() }),
      ...(this.schools() !== before.schools.join('; ') && { schools: readNames(this.schools()) }),
      ...(this.division() !== before.division && { division: this.division() }),
      ...(this.players() !== before.players.join('; ') && { players: readNames(this.players()) }),
      ...(this.status() !== before.status && { status: this.status() }),
      ...(this.accessNeed() !== (this.team().accessNeed ?? '') && { accessNeed: this.accessNeed() }),
    };
    if (
      await this.attempt.run(() =>
        this.event.ask('PATCH ~/teams/{teamId}', { teamId: this.team().id, body: change }),
      )
    )
      this.closed.emit();
  }

  protected async remove(): Promise<void> {
    if (await this.attempt.run(() => this.event.ask('DELETE ~/teams/{teamId}', { teamId: this.team().id })))
      this.closed.emit();
  }
}
