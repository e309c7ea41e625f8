import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { publicSide } from '../state/public-side';

/** Whether the event is on the front page. Unlisting asks first, since nothing can bring the old link back. */
@Component({
  selector: 'pc-listing',
  imports: [ConfirmButton, Modal, Refusal],
  template: `
    @let listed = event.details()?.listed;
    <div class="row">
      <p class="grow">
        @if (listed) {
          <strong>This event is listed.</strong> Anyone can find it on the front page.
        } @else {
          <strong>This event is unlisted.</strong> Only those who have its link can open it.
        }
      </p>
      <button
        type="button"
        class="button compact"
        [attr.aria-disabled]="attempt.busy()"
        (click)="listed ? ask() : change(true)"
      >
        {{ listed ? 'Unlist the event' : 'List the event' }}
      </button>
    </div>
    <label class="field">
      <span>Public link</span>
      <input #box readonly [value]="side.link('/')" (focus)="box.select()" />
    </label>
    @if (asking()) {
      <pc-modal heading="Unlist the event?" (closed)="asking.set(false)">
        <p>It gets a new link that nobody can guess. The present link stops working for good.</p>
        <p>
          Families, projectors and any site that shows the standings will need the new link, and the poster
          must be printed again. The table tents keep working.
        </p>
        <pc-confirm-button danger [of]="attempt" (pressed)="change(false)">
          Unlist and change the link
        </pc-confirm-button>
      </pc-modal>
    } @else {
      <pc-refusal [of]="attempt" />
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Listing {
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  protected readonly attempt = new Attempt();
  protected readonly asking = signal(false);

  protected ask(): void {
    this.attempt.failure.set(undefined);
    this.asking.set(true);
  }

  protected async change(listed: boolean): Promise<void> {
    if (await this.attempt.run(() => this.event.ask('PATCH ~', { body: { listed } }))) this.asking.set(false);
  }
}
