import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { injectTranslator } from '../../ui/language';

const OFFERED = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32, 50];

/** How many teams are ranked in public. Null is all of them. */
@Component({
  selector: 'pc-rank-top-field',
  template: `
    <label class="field">
      <span>{{ t('controls.rankTop.label') }}</span>
      <select #choice aria-describedby="rank-top-hint" (change)="chosen.emit(+choice.value || null)">
        <option value="" [selected]="value() === null">{{ t('controls.rankTop.all') }}</option>
        @for (count of counts(); track count) {
          <option [value]="count" [selected]="count === value()">
            {{ t('controls.rankTop.top', { count }) }}
          </option>
        }
      </select>
    </label>
    <p id="rank-top-hint" class="soft small">{{ t('controls.rankTop.hint') }}</p>
  `,
  styles: `
    select {
      max-width: 22rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RankTopField {
  readonly value = input.required<number | null>();
  readonly chosen = output<number | null>();

  protected readonly t = injectTranslator();
  /** The API takes numbers that are not offered. */
  protected readonly counts = computed(() =>
    [...new Set([...OFFERED, this.value() ?? 1])].sort((one, other) => one - other),
  );
}
