import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { faultWords } from './fault-words';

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
    @if (fault(); as reason) {
      <p class="field-fault" role="alert">{{ t('controls.notSaved', { reason }) }}</p>
    }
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

  protected readonly t = injectTranslator();
  protected readonly fault = signal<Message | null>(null);

  protected finish(box: HTMLInputElement): void {
    this.fault.set(box.validity.valid ? null : faultWords(box));
    if (this.fault()) box.valueAsNumber = this.value();
    else this.changed.emit(box.valueAsNumber);
  }
}
