import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import type { DeskAward, NewAward } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { ChoiceGroup, type Choice } from '../controls/choice-group';

const KINDS: Choice<NewAward['kind']>[] = [
  { value: 'special', label: 'None', effect: 'You pick from all the teams.' },
  { value: 'teamwork', label: 'From the teamwork ratings' },
  { value: 'sportsmanship', label: 'From the sportsmanship ratings' },
];

/** Adds an award, or renames or removes the one that it is given. */
@Component({
  selector: 'pc-award-dialog',
  imports: [ChoiceGroup, Modal, Refusal],
  template: `
    <pc-modal [heading]="award() ? 'Edit the award' : 'Add an award'" (closed)="closed.emit()">
      <form class="stack" (submit)="$event.preventDefault(); save(title.value)">
        <label class="field">
          <span>Title</span>
          <input
            #title
            data-first
            required
            placeholder="Best team name"
            [defaultValue]="award()?.title ?? ''"
          />
        </label>
        @if (!award()) {
          @if (event.divisions().length > 1) {
            <label class="field">
              <span>Open to</span>
              <select #division (change)="divisionId.set(division.value || null)">
                <option value="">Every division</option>
                @for (each of event.divisions(); track each.id) {
                  <option [value]="each.id">{{ each.name }}</option>
                }
              </select>
            </label>
          }
          <pc-choice-group
            legend="Shortlist"
            [choices]="kinds"
            [value]="kind()"
            (chosen)="kind.set($event)"
          />
        }
        <pc-refusal [of]="attempt" />
        <div class="row ending">
          @if (award(); as old) {
            <button type="button" class="button danger" (click)="remove(old)">Remove the award</button>
          }
          <button type="submit" class="button primary" [attr.aria-disabled]="attempt.busy()">
            Save the award
          </button>
        </div>
      </form>
    </pc-modal>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardDialog {
  readonly award = input<DeskAward>();
  readonly closed = output();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly kinds = KINDS;
  protected readonly kind = signal<NewAward['kind']>('special');
  protected readonly divisionId = signal<string | null>(null);

  protected save(title: string): Promise<void> {
    const old = this.award();
    return old
      ? this.send(() => this.event.ask('PATCH ~/awards/{awardId}', { awardId: old.id, body: { title } }))
      : this.send(() =>
          this.event.ask('POST ~/awards', {
            body: { title, kind: this.kind(), divisionId: this.divisionId() },
          }),
        );
  }

  protected remove({ id }: DeskAward): Promise<void> {
    return this.send(() => this.event.ask('DELETE ~/awards/{awardId}', { awardId: id }));
  }

  private async send(work: () => Promise<unknown>): Promise<void> {
    if (await this.attempt.run(work)) this.closed.emit();
  }
}
