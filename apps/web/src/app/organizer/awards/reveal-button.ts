import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { DeskAward } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-reveal-button',
  imports: [Refusal],
  template: `
    @if (award().revealed && !award().shownInstead) {
      <span class="badge good">{{ t('awards.public') }}</span>
    }
    @if (award().revealed || award().teamIds.length) {
      <button type="button" class="button compact" [attr.aria-disabled]="attempt.busy()" (click)="toggle()">
        {{ t(award().revealed ? 'awards.hide' : 'awards.reveal')
        }}<span class="screen-reader"> {{ t.field(award(), 'title') }}</span>
      </button>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RevealButton {
  readonly award = input.required<DeskAward>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  protected toggle(): void {
    const { id, revealed } = this.award();
    void this.attempt.run(() =>
      this.event.ask('POST ~/awards/reveal', { body: { awardIds: [id], revealed: !revealed } }),
    );
  }
}
