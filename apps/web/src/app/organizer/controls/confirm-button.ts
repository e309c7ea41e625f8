import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Attempt } from './attempt';
import { Refusal } from './refusal';

/** The button that ends a dialog, under the reason why it was last refused. */
@Component({
  selector: 'pc-confirm-button',
  imports: [Refusal],
  template: `
    <pc-refusal [of]="of()" />
    <div class="row ending">
      <button
        type="button"
        class="button"
        [class]="danger() ? 'danger' : 'primary'"
        [attr.aria-disabled]="of().busy()"
        (click)="pressed.emit()"
      >
        <ng-content />
      </button>
    </div>
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConfirmButton {
  readonly of = input.required<Attempt>();
  readonly danger = input(false, { transform: booleanAttribute });
  readonly pressed = output();
}
