import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** A whole number, given out when the organizer has finished typing it. */
@Component({
  selector: 'pc-number-field',
  template: `
    <label class="row">
      <span>{{ label() }}</span>
      <input
        #box
        type="number"
        inputmode="numeric"
        required
        [min]="min()"
        [max]="max()"
        [value]="value()"
        (change)="finish(box)"
      />
    </label>
  `,
  styles: `
    label {
      margin-top: 0.4rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberField {
  readonly label = input.required<string>();
  readonly value = input.required<number>();
  readonly min = input(1);
  readonly max = input.required<number>();
  readonly changed = output<number>();

  protected finish(box: HTMLInputElement): void {
    // A number out of range goes to the server, which says why it cannot be. An emptied box changes nothing.
    if (box.value === '') box.valueAsNumber = this.value();
    else this.changed.emit(box.valueAsNumber);
  }
}
