import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RULING_CHOICES, RULING_WORDS, type ChoiceWords, type RulingName, type Rulings } from '@plunge/rules';
import { ChoiceGroup } from '../../controls/choice-group';

@Component({
  selector: 'pc-rulings-editor',
  imports: [ChoiceGroup],
  template: `
    @for (ruling of all; track ruling.name) {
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

  protected readonly all = (Object.keys(RULING_CHOICES) as RulingName[]).map((name) => ({
    name,
    title: RULING_WORDS[name].title,
    choices: Object.entries<ChoiceWords>(RULING_WORDS[name].choices).map(([value, words]) => ({
      value,
      ...words,
    })),
  }));

  protected choose(name: RulingName, value: string): void {
    this.changed.emit({ ...this.rulings(), [name]: value });
  }
}
