import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { counted } from '../../ui/wording';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';

/** What can be done to many teams at once. Each is one step in History. */
@Component({
  selector: 'pc-selected-teams',
  imports: [FormsModule, Modal, Refusal],
  template: `
    <div class="row" role="group" aria-label="Selected teams">
      <p class="grow" role="status">
        <strong>{{ count() }} selected</strong>
        @if (hidden()) {
          <span class="soft"> ({{ hidden() }} hidden by the search)</span>
        }
      </p>
      <div class="row">
        <button type="button" class="button compact" (click)="checkIn()">Check in</button>
        <button type="button" class="button compact" (click)="moving.set(true)">Move</button>
        <button type="button" class="button compact danger" (click)="remove()">Remove</button>
        <button type="button" class="button compact quiet" (click)="done.emit()">Clear</button>
      </div>
    </div>
    <pc-refusal [of]="attempt" />
    @if (moving()) {
      <pc-modal [heading]="'Move ' + count()" (closed)="moving.set(false)">
        <form class="stack" ngNativeValidate (ngSubmit)="move()">
          <label class="field">
            <span>To the division</span>
            <select name="division" data-first [(ngModel)]="division">
              @for (each of event.divisions(); track each.id) {
                <option [value]="each.name">{{ each.name }}</option>
              }
              <option value="">A new division…</option>
            </select>
          </label>
          @if (!division()) {
            <label class="field"
              ><span>Name of the new division</span
              ><input name="newDivision" required autocomplete="off" [(ngModel)]="newDivision"
            /></label>
          }
          <pc-refusal [of]="moveAttempt" />
          <div class="row ending">
            <button class="button primary" [attr.aria-disabled]="moveAttempt.busy()">Move the teams</button>
          </div>
        </form>
      </pc-modal>
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SelectedTeams {
  readonly teamIds = input.required<string[]>();
  readonly hidden = input.required<number>();
  readonly done = output();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly moveAttempt = new Attempt();
  protected readonly count = computed(() => counted(this.teamIds().length, 'team'));
  protected readonly moving = signal(false);
  /** Empty for a new one. */
  protected readonly division = signal(
    this.event.divisions().length > 1 ? (this.event.divisions()[0]?.name ?? '') : '',
  );
  protected readonly newDivision = signal('');

  protected checkIn(): Promise<void> {
    return this.send(this.attempt, () =>
      this.event.ask('POST ~/check-in', { body: { teamIds: this.teamIds(), status: 'present' } }),
    );
  }

  protected move(): Promise<void> {
    const division = this.division() || this.newDivision();
    return this.send(this.moveAttempt, () =>
      this.event.ask('POST ~/teams/move', { body: { teamIds: this.teamIds(), division } }),
    );
  }

  protected remove(): Promise<void> {
    return this.send(this.attempt, () =>
      this.event.ask('POST ~/teams/remove', { body: { teamIds: this.teamIds() } }),
    );
  }

  private async send(attempt: Attempt, work: () => Promise<unknown>): Promise<void> {
    if (await attempt.run(work)) this.done.emit();
  }
}
