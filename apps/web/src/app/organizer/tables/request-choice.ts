import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { injectTranslator } from '../../ui/language';

/** A team or a table that a special request must name. */
@Component({
  selector: 'pc-request-choice',
  template: `
    <label class="field">
      <span>{{ label() }}</span>
      <select #list required (change)="chosen.set(list.value)">
        <option value="" [selected]="!chosen()">{{ t('tables.choose') }}</option>
        @for (choice of choices(); track choice.id) {
          <option [value]="choice.id" [selected]="choice.id === chosen()">{{ choice.name }}</option>
        }
      </select>
    </label>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RequestChoice {
  readonly label = input.required<string>();
  readonly choices = input.required<readonly { id: string; name: string }[]>();
  readonly chosen = model.required<string>();

  protected readonly t = injectTranslator();
}
