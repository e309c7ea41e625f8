import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { DEFAULT_FORMAT, type MatchFormat } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { NumberField } from '../../controls/number-field';

type Ending = MatchFormat['ending'];

@Component({
  selector: 'pc-ending-editor',
  imports: [ChoiceGroup, NumberField],
  template: `
    @let now = ending();
    <pc-choice-group
      [legend]="t('settings.ending.legend')"
      [choices]="choices()"
      [value]="value()"
      (chosen)="choose($event)"
    >
      @if (now.kind === 'timed') {
        <pc-number-field
          [label]="t('settings.ending.minutes')"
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

  protected readonly t = injectTranslator();
  protected readonly choices = computed((): Choice<string>[] => [
    { value: 'timed', label: this.t('settings.ending.timed'), effect: this.t('settings.ending.timedEffect') },
    {
      value: '50',
      label: this.t('settings.ending.firstTo', { target: 50 }),
      effect: this.t('settings.ending.shortEffect'),
    },
    {
      value: '100',
      label: this.t('settings.ending.firstTo', { target: 100 }),
      effect: this.t('settings.ending.longEffect'),
    },
  ]);
  protected readonly value = computed(() => {
    const ending = this.ending();
    return ending.kind === 'timed' ? 'timed' : String(ending.target);
  });

  protected choose(value: string): void {
    this.changed.emit(value === 'timed' ? DEFAULT_FORMAT.ending : { kind: 'race', target: Number(value) });
  }
}
