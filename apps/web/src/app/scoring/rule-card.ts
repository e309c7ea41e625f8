import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { ruleText, type RuleSet, type Rulings } from '@plunge/rules';
import { injectTranslator } from '../ui/language';

/** One game's full rule. It sits under a second-level heading. */
@Component({
  selector: 'pc-rule-card',
  template: `
    <h3>{{ t('scoring.setUp') }}</h3>
    <p>{{ t(text().setUp) }}</p>
    <h3>{{ t('scoring.howToPlay') }}</h3>
    <ol>
      @for (step of text().steps; track $index) {
        <li>{{ t(step) }}</li>
      }
    </ol>
    <h3>{{ t('scoring.whoWins') }}</h3>
    <p>{{ t(text().whoWins) }}</p>
    <h3>{{ t('scoring.example') }}</h3>
    <p>{{ t(text().example) }}</p>
    @if (text().houseRules.length) {
      <div class="notice warn">
        <h3>{{ t('scoring.houseRules') }}</h3>
        <p class="small">{{ t('scoring.ours') }}</p>
        <ul>
          @for (rule of text().houseRules; track $index) {
            <li>{{ t(rule) }}</li>
          }
        </ul>
      </div>
    }
  `,
  styles: `
    :host {
      display: block;
    }
    :host > * + h3,
    .notice {
      margin-top: 1rem;
    }
    ol,
    ul {
      padding-left: 1.3rem;
    }
    li,
    p {
      margin-top: 0.3rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RuleCard {
  readonly ruleSet = input.required<RuleSet>();
  readonly rulings = input.required<Rulings>();

  protected readonly t = injectTranslator();
  protected readonly text = computed(() => ruleText(this.ruleSet(), this.rulings()));
}
