import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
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
        @if (listed && event.details()?.archived) {
          {{ t('settings.listing.archived') }}
        } @else if (listed) {
          <strong>{{ t('settings.listing.listed') }}</strong> {{ t('settings.listing.listedEffect') }}
        } @else {
          <strong>{{ t('settings.listing.unlisted') }}</strong> {{ t('settings.listing.unlistedEffect') }}
        }
      </p>
      <button
        type="button"
        class="button compact"
        [attr.aria-disabled]="attempt.busy()"
        (click)="listed ? ask() : change(true)"
      >
        {{ listed ? t('settings.listing.unlist') : t('settings.listing.list') }}
      </button>
    </div>
    <label class="field">
      <span>{{ t('settings.listing.link') }}</span>
      <input #box readonly [value]="side.link('/')" (focus)="box.select()" />
    </label>
    @if (asking()) {
      <pc-modal [heading]="t('settings.listing.question')" (closed)="asking.set(false)">
        <p>{{ t('settings.listing.newLink') }}</p>
        <p>
          {{ t('settings.listing.whoNeedsIt') }}
        </p>
        <pc-confirm-button danger [of]="attempt" (pressed)="change(false)">
          {{ t('settings.listing.confirm') }}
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
  protected readonly t = injectTranslator();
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
