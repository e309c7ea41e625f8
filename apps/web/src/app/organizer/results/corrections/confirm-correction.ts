import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { Modal } from '../../controls/modal';
import { EffectsPreview, type Proposal } from './effects-preview';

/** A correction that one button stands for, with that button's words. */
export type NamedProposal = Proposal & { heading: Message };

/** Shows what a correction would do, and saves it on a second press. */
@Component({
  selector: 'pc-confirm-correction',
  imports: [EffectsPreview, FormsModule, Modal],
  template: `
    <pc-modal [heading]="t(proposal().heading)" (closed)="closed.emit()">
      <form class="stack" ngNativeValidate (ngSubmit)="save(preview)">
        <pc-effects-preview #preview [proposal]="proposal()" />
        <div class="row ending">
          <button class="button primary" data-first [attr.aria-disabled]="preview.busy()">
            {{ t('results.saveRuling') }}
          </button>
        </div>
      </form>
    </pc-modal>
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConfirmCorrection {
  protected readonly t = injectTranslator();
  readonly proposal = input.required<NamedProposal>();
  readonly closed = output();

  protected async save(preview: EffectsPreview): Promise<void> {
    if (await preview.save(this.proposal())) this.closed.emit();
  }
}
