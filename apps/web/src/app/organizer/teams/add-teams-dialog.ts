import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { NewTeams } from '@plunge/contracts';
import { RequestFailure } from '../../connection/http';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { Modal } from '../parts/modal';
import { Refusal } from '../parts/refusal';
import { RosterInput } from '../roster/roster-input';

@Component({
  selector: 'pc-add-teams-dialog',
  imports: [FormsModule, Modal, Refusal, RosterInput],
  template: `
    <pc-modal heading="Add teams" (closed)="closed.emit()">
      <pc-roster-input #roster />
      @if (event.divisions().length > 1) {
        <label class="field">
          <span>Division, for teams that name none</span>
          <select [(ngModel)]="division">
            @for (division of event.divisions(); track division.id) {
              <option [value]="division.name">{{ division.name }}</option>
            }
          </select>
        </label>
      }
      <pc-refusal [of]="attempt" />
      <div class="row ending">
        <button
          type="button"
          class="button primary"
          [attr.aria-disabled]="attempt.busy()"
          (click)="add(roster)"
        >
          Add to the event
        </button>
      </div>
    </pc-modal>
  `,
  styles: `
    :host {
      --dialog-width: 46rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddTeamsDialog {
  readonly closed = output();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly division = signal(
    this.event.divisions().length > 1 ? (this.event.divisions()[0]?.name ?? '') : '',
  );

  protected async add(roster: RosterInput): Promise<void> {
    const added = await this.attempt.run(async () => {
      const teams = (await roster.teams()).map((team) => ({
        ...team,
        division: team.division || this.division(),
      }));
      if (teams.length === 0)
        throw new RequestFailure('bad-input', 'Type, paste or choose some teams first.');
      await this.event.ask('POST', '/teams', { teams } satisfies NewTeams);
    });
    if (added) this.closed.emit();
  }
}
