import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { injectTranslator } from '../../ui/language';

/** What can be done to many teams at once. Each is one step in History. */
@Component({
  selector: 'pc-selected-teams',
  imports: [FormsModule, Modal, Refusal],
  template: `
    <div class="row" role="group" [attr.aria-label]="t('teams.selected')">
      <p class="grow" role="status">
        <strong>{{ t('teams.selectedCount', { count: teamIds().length }) }}</strong>
        @if (hidden()) {
          <span class="soft"> {{ t('teams.hiddenCount', { count: hidden() }) }}</span>
        }
      </p>
      <div class="row">
        <button type="button" class="button compact" (click)="checkIn()">{{ t('teams.checkIn') }}</button>
        <button type="button" class="button compact" (click)="moving.set(true)">
          {{ t('roster.move') }}
        </button>
        <button type="button" class="button compact danger" (click)="remove()">
          {{ t('teams.remove') }}
        </button>
        <button type="button" class="button compact quiet" (click)="done.emit()">
          {{ t('teams.clear') }}
        </button>
      </div>
    </div>
    <pc-refusal [of]="attempt" />
    @if (moving()) {
      <pc-modal [heading]="t('teams.moveHeading', { count: teamIds().length })" (closed)="moving.set(false)">
        <form class="stack" ngNativeValidate (ngSubmit)="move()">
          <label class="field">
            <span>{{ t('teams.moveTo') }}</span>
            <select name="division" data-first [(ngModel)]="division">
              @for (each of event.divisions(); track each.id) {
                <option [value]="each.name">{{ t.field(each, 'name') }}</option>
              }
              <option value="">{{ t('teams.newDivision') }}</option>
            </select>
          </label>
          @if (!division()) {
            <label class="field"
              ><span>{{ t('teams.newDivisionName') }}</span
              ><input name="newDivision" required autocomplete="off" [(ngModel)]="newDivision"
            /></label>
          }
          <pc-refusal [of]="moveAttempt" />
          <div class="row ending">
            <button class="button primary" [attr.aria-disabled]="moveAttempt.busy()">
              {{ t('teams.moveTeams') }}
            </button>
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

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly moveAttempt = new Attempt();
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
