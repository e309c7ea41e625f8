import { ChangeDetectionStrategy, Component, computed, input, model, signal } from '@angular/core';
import { msg } from '@plunge/i18n';
import { yearWarning, type Period } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';

/** The number in what was typed, if that is all it is. */
export function readYear(typed: string): number | undefined {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : undefined;
}

@Component({
  selector: 'pc-year-field',
  template: `
    <label class="field">
      <span class="small name">{{ label() }}</span>
      <input
        #field
        inputmode="numeric"
        autocomplete="off"
        [value]="typed()"
        (input)="typed.set(field.value)"
        (focus)="typing.set(true)"
        (blur)="typing.set(false)"
      />
    </label>
    @if (warning(); as warning) {
      <p class="notice warn small" role="status">{{ t(warning) }}</p>
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class YearField {
  readonly label = input.required<string>();
  readonly thisYear = input.required<number>();
  readonly period = input<Period>();
  readonly typed = model.required<string>();

  protected readonly t = injectTranslator();
  protected readonly typing = signal(false);
  /** 18 is on its way to 1876, and is neither warned of nor judged. */
  readonly halfTyped = computed(() => this.typing() && this.typed().length < 4);
  protected readonly warning = computed(() => {
    const typed = this.typed();
    if (!typed || this.halfTyped()) return undefined;
    const year = readYear(typed);
    return year === undefined ? msg('scoring.digits') : yearWarning(year, this.thisYear(), this.period());
  });
}
