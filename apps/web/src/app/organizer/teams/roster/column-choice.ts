import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Reading } from '@plunge/contracts';
import { type Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';

/** Shows what each column of a spreadsheet was taken to hold, and lets the organizer say otherwise. */
@Component({
  selector: 'pc-column-choice',
  template: `
    <fieldset class="stack tight">
      <legend class="small">{{ t('roster.columns') }}</legend>
      <div class="row">
        @for (column of reading().columns; track $index; let index = $index) {
          <label class="field small">
            <span>{{ t.field(column, 'header') || t('roster.column', { number: index + 1 }) }}</span>
            <select #field [class.soft]="!column.field" (change)="choose(index, field.value)">
              <option value="" [selected]="!column.field">{{ t('roster.ignoreColumn') }}</option>
              @for (choice of choices(); track choice.field) {
                <option [value]="choice.field" [selected]="choice.field === column.field">
                  {{ t(choice.label) }}
                </option>
              }
            </select>
          </label>
        }
      </div>
    </fieldset>
  `,
  styles: `
    .field {
      width: 8.2rem;
    }
    .field > span {
      overflow: hidden;
      font-weight: 400;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    select {
      min-height: 2.25rem;
      padding-block: 0.2rem;
      padding-left: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ColumnChoice<Field extends string> {
  readonly reading = input.required<Reading>();
  /** Only a field marked `several` can be in more than one column. */
  readonly choices = input.required<readonly { field: Field; label: Message; several?: boolean }[]>();
  readonly chosen = output<(Field | null)[]>();

  protected choose(index: number, value: string): void {
    const choice = this.choices().find(({ field }) => field === value);
    const fields = this.reading().columns.map(({ field }, at) => {
      if (at === index) return choice?.field ?? null;
      return field === value && !choice?.several ? null : (field as Field | null);
    });
    this.chosen.emit(fields);
  }

  protected readonly t = injectTranslator();
}
