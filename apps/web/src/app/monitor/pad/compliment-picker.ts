import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { other, type Side } from '@plunge/rules';
import type { Rating, Tap } from '@plunge/scoresheet';
import { injectTranslator } from '../../ui/language';
import { READY_COMPLIMENTS, shownCompliment } from '../../ui/ready-compliments';

/** Ready-made compliments alone, since a result code has no room for typed text. */
@Component({
  selector: 'pc-compliment-picker',
  template: `
    <details>
      <summary>{{ t('monitor.addCompliment') }}</summary>
      <div class="stack">
        <p class="small soft">{{ t('monitor.complimentUse') }}</p>
        @for (side of sides(); track side) {
          <fieldset>
            <legend class="name">{{ t('monitor.somethingGood', { team: names()[side] }) }}</legend>
            @for (sentence of sentences; track sentence) {
              <label class="choice">
                <input type="checkbox" [checked]="has(side, sentence)" (change)="toggle(side, sentence)" />
                {{ shown(sentence, t) }}
              </label>
            }
          </fieldset>
        }
      </div>
    </details>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ComplimentPicker {
  protected readonly t = injectTranslator();
  readonly ratings = input.required<Record<Side, Rating>>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input.required<Side>();
  readonly tapped = output<Tap>();

  protected readonly sentences = READY_COMPLIMENTS;
  protected readonly shown = shownCompliment;
  protected readonly sides = computed(() => [this.left(), other(this.left())]);

  protected has(side: Side, sentence: string): boolean {
    return this.ratings()[side].compliment?.includes(sentence) ?? false;
  }

  protected toggle(side: Side, toggled: string): void {
    const picked = READY_COMPLIMENTS.filter(
      (sentence) => this.has(side, sentence) !== (sentence === toggled),
    );
    this.tapped.emit({ kind: 'rate', side, rating: { compliment: picked.join(' ') } });
  }
}
