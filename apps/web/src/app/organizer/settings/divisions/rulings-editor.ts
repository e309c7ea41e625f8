import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RULING_CHOICES, rulingChoices, rulingTitle, type RulingName, type Rulings } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { ChoiceGroup } from '../../controls/choice-group';

@Component({
  selector: 'pc-rulings-editor',
  imports: [ChoiceGroup],
  template: `
    @for (ruling of all(); track ruling.name) {
      <pc-choice-group
        [legend]="ruling.title"
        [choices]="ruling.choices"
        [value]="rulings()[ruling.name]"
        (chosen)="choose(ruling.name, $event)"
      />
    }
  `,
  styles: `
    :host {
      --column: 21rem;

      gap: 1.25rem 2rem;
    }
  `,
  host: { class: 'columns' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulingsEditor {
  readonly rulings = input.required<Rulings>();
  readonly changed = output<Rulings>();

  protected readonly t = injectTranslator();
  protected readonly all = computed(() =>
    (Object.keys(RULING_CHOICES) as RulingName[]).map((name) => ({
      name,
      title: this.t(rulingTitle(name)),
      choices: rulingChoices(name).map(({ value, label, effect }) => ({
        value,
        label: this.t(label),
        effect: this.t(effect),
      })),
    })),
  );

  protected choose(name: RulingName, value: string): void {
    this.changed.emit({ ...this.rulings(), [name]: value });
  }
}
