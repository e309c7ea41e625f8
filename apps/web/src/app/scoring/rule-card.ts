import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { ruleText, type RuleSet, type Rulings } from '@plunge/rules';

/** One game's full rule. It sits under a second-level heading. */
@Component({
  selector: 'pc-rule-card',
  template: `
    <h3>Set-up</h3>
    <p>{{ text().setUp }}</p>
    <h3>How to play</h3>
    <ol>
      @for (step of text().steps; track step) {
        <li>{{ step }}</li>
      }
    </ol>
    <h3>Who wins</h3>
    <p>{{ text().whoWins }}</p>
    <h3>Example</h3>
    <p>{{ text().example }}</p>
    @if (text().houseRules.length) {
      <div class="notice warn">
        <h3>House rules</h3>
        <p class="small">These are ours, not the publisher's. An organizer can change any with a ★.</p>
        <ul>
          @for (rule of text().houseRules; track rule) {
            <li>{{ rule }}</li>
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

  protected readonly text = computed(() => ruleText(this.ruleSet(), this.rulings()));
}
