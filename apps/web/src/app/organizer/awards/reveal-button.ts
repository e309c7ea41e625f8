import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { DeskAward } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-reveal-button',
  imports: [Refusal],
  template: `
    @if (award().revealed && !award().shownInstead) {
      <span class="badge good">Public</span>
    }
    @if (award().revealed || award().teamIds.length) {
      <button type="button" class="button compact" [attr.aria-disabled]="attempt.busy()" (click)="toggle()">
        {{ award().revealed ? 'Hide' : 'Reveal' }}<span class="screen-reader"> {{ award().title }}</span>
      </button>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RevealButton {
  readonly award = input.required<DeskAward>();

  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  protected toggle(): void {
    const { id, revealed } = this.award();
    void this.attempt.run(() =>
      this.event.ask('POST ~/awards/reveal', { body: { awardIds: [id], revealed: !revealed } }),
    );
  }
}
