import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { DeskTeam } from '@plunge/contracts';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Modal } from '../../controls/modal';
import { Refusal } from '../../controls/refusal';
import { injectTranslator } from '../../../ui/language';
import { absenceChoices, type AbsenceChoice } from './absence-choices';

@Component({
  selector: 'pc-absence-dialog',
  imports: [Modal, Refusal],
  template: `
    <pc-modal [heading]="team().name" (closed)="closed.emit()">
      @for (choice of choices(); track $index) {
        <div class="row">
          <button
            type="button"
            class="button"
            [attr.aria-describedby]="'effect-' + $index"
            [attr.aria-disabled]="attempt.busy()"
            (click)="take(choice)"
          >
            {{ t(choice.label) }}
          </button>
          <p class="grow small name" [id]="'effect-' + $index">{{ t(choice.effect) }}</p>
        </div>
      }
      <pc-refusal [of]="attempt" />
      <p class="soft small">{{ t('teams.undoHint') }}</p>
    </pc-modal>
  `,
  styles: `
    :host {
      --dialog-width: 42rem;

      display: contents;
    }
    .row {
      column-gap: 1rem;
    }
    .row .button {
      flex: 0 1 13.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AbsenceDialog {
  /** The team as it was when the dialog opened. */
  readonly team = input.required<DeskTeam>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  protected readonly choices = computed(() => {
    const team = this.team();
    const division = this.event.divisions().find(({ id }) => id === team.divisionId);
    return division
      ? absenceChoices(team, division, this.event.matches(), (id) => this.event.teamName(id))
      : [];
  });

  protected async take({ request }: AbsenceChoice): Promise<void> {
    if (await this.attempt.run(() => this.event.ask(request.route, request))) this.closed.emit();
  }
}
