import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { President } from '@plunge/rules';
import { injectTranslator } from '../ui/language';
import { inOrder, mistakesIn, type Hand } from './hands';
import { numbersOf, yearsOf } from './words';

/** A hand as it was laid, with the numbers turned up and any mistake explained. */
@Component({
  selector: 'pc-hand-review',
  template: `
    <div class="row spread">
      <h3>{{ heading() }}</h3>
      <span class="badge" [class]="mistakes().length ? 'bad' : 'good'">{{
        t(mistakes().length ? 'practice.outOfOrder' : 'practice.inOrder')
      }}</span>
    </div>
    <ol class="plain-list stack tight">
      @for (president of hand(); track president.id) {
        <li [class.wrong]="isMisplaced(president)">
          <span class="number display">{{ numbersOf(president) }}</span>
          <b>{{ president.name }}</b>
          <small class="soft">{{ t(yearsOf(president)) }}</small>
        </li>
      }
    </ol>
    @if (mistakes().length) {
      <div class="notice warn stack tight">
        @for (mistake of mistakes(); track mistake.later.id) {
          <b>{{ t('practice.cameBefore', { earlier: mistake.earlier.name, later: mistake.later.name }) }}</b>
        }
        <p>{{ t('practice.rightOrder', { names: rightOrder() }) }}</p>
      </div>
    }
  `,
  styles: `
    :host {
      --gap: 0.6rem;
    }
    li {
      display: grid;
      grid-template-columns: 4.2rem 1fr;
      padding: 0.25rem 0.5rem 0.25rem 0;
      border: 2px solid transparent;
      border-radius: var(--radius);
      background: var(--well);
      line-height: 1.25;
    }
    .wrong {
      border: 2px dashed var(--bad);
      background: var(--bad-wash);
    }
    .number {
      grid-row: span 2;
      place-self: center;
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandReview {
  readonly hand = input.required<Hand>();
  readonly heading = input.required<string>();

  protected readonly t = injectTranslator();
  protected readonly numbersOf = numbersOf;
  protected readonly yearsOf = yearsOf;
  protected readonly mistakes = computed(() => mistakesIn(this.hand()));
  protected readonly rightOrder = computed(() =>
    inOrder(this.hand())
      .map(({ name }) => name)
      .join(', '),
  );

  protected isMisplaced(president: President): boolean {
    return this.mistakes().some(({ earlier, later }) => president === earlier || president === later);
  }
}
