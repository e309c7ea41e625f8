import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { DEFAULT_FORMAT, type MatchFormat } from '@plunge/rules';
import { ChoiceGroup, type Choice } from '../controls/choice-group';
import { NumberField } from '../controls/number-field';

type Ending = MatchFormat['ending'];

@Component({
  selector: 'pc-ending-editor',
  imports: [ChoiceGroup, NumberField],
  template: `
    @let now = ending();
    <pc-choice-group legend="How it ends" [choices]="choices" [value]="value()" (chosen)="choose($event)">
      @if (now.kind === 'timed') {
        <pc-number-field
          label="Minutes in a round"
          [max]="180"
          [value]="now.minutes"
          (changed)="changed.emit({ kind: 'timed', minutes: $event })"
        />
      }
    </pc-choice-group>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EndingEditor {
  readonly ending = input.required<Ending>();
  readonly changed = output<Ending>();

  protected readonly choices: Choice<string>[] = [
    { value: 'timed', label: 'By the clock', effect: 'Every table plays for the same time.' },
    {
      value: '50',
      label: 'A race to 50',
      effect: 'A short game, with no clock. Tables finish at different times.',
    },
    { value: '100', label: 'A race to 100', effect: 'A long game, with no clock.' },
  ];
  protected readonly value = computed(() => {
    const ending = this.ending();
    return ending.kind === 'timed' ? 'timed' : String(ending.target);
  });

  protected choose(value: string): void {
    this.changed.emit(value === 'timed' ? DEFAULT_FORMAT.ending : { kind: 'race', target: Number(value) });
  }
}
