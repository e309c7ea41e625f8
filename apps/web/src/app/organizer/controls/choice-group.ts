import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

export interface Choice<Value> {
  value: Value;
  label: string;
  effect?: string;
}

let groups = 0;

/** One setting's choices, each with its effect in plain words. Its content is any field that a choice brings. */
@Component({
  selector: 'pc-choice-group',
  template: `
    <fieldset>
      <legend>{{ legend() }}</legend>
      @for (choice of choices(); track choice.value) {
        <label class="choice">
          <input
            type="radio"
            [name]="name"
            [checked]="choice.value === value()"
            (change)="chosen.emit(choice.value)"
          />
          <span>
            {{ choice.label }}
            @if (choice.effect) {
              <small class="soft">{{ choice.effect }}</small>
            }
          </span>
        </label>
      }
      <ng-content />
    </fieldset>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceGroup<Value extends string> {
  readonly legend = input.required<string>();
  readonly choices = input.required<readonly Choice<Value>[]>();
  readonly value = input.required<Value>();
  readonly chosen = output<Value>();

  protected readonly name = `choice-${++groups}`;
}
