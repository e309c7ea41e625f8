import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskStage } from '@plunge/contracts';
import { OpenEvent } from '../event/open-event';
import { Autosave } from '../parts/autosave';
import { SaveNote } from '../parts/save-note';
import { ChoiceGroup, type Choice } from './choice-group';
import { NumberField } from './number-field';

type Apart = 'always' | 'first' | 'never';

@Component({
  selector: 'pc-stage-settings',
  imports: [ChoiceGroup, NumberField, SaveNote],
  template: `
    <div class="row spread">
      <h3>Swiss rounds</h3>
      <pc-save-note [of]="saved" />
    </div>
    <pc-number-field
      label="Planned rounds"
      [max]="100"
      [value]="saved.values().plannedRounds"
      (changed)="saved.change({ plannedRounds: $event })"
    />
    <pc-choice-group
      legend="Keep teams of one school apart"
      [choices]="choices"
      [value]="apart()"
      (chosen)="choose($event)"
    >
      @if (firstRounds(); as rounds) {
        <pc-number-field
          label="How many rounds"
          [max]="100"
          [value]="rounds.count"
          (changed)="saved.change({ keepSchoolsApart: $event })"
        />
      }
    </pc-choice-group>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageSettings {
  readonly stage = input.required<DeskStage>();

  private readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave(
    () => ({ plannedRounds: this.stage().plannedRounds, keepSchoolsApart: this.stage().keepSchoolsApart }),
    (change) => this.event.ask('PATCH', `/stages/${this.stage().id}`, change),
  );

  protected readonly choices: Choice<Apart>[] = [
    {
      value: 'always',
      label: 'In every round',
      effect: 'Schoolmates meet only where there is no other way.',
    },
    { value: 'never', label: 'Never', effect: 'Pairing takes no notice of schools.' },
    {
      value: 'first',
      label: 'In the first rounds',
      effect: 'Later on, two leaders from one school can meet.',
    },
  ];
  protected readonly apart = computed((): Apart => {
    const { keepSchoolsApart } = this.saved.values();
    return typeof keepSchoolsApart === 'number' ? 'first' : keepSchoolsApart;
  });
  protected readonly firstRounds = computed(() => {
    const count = this.saved.values().keepSchoolsApart;
    return typeof count === 'number' ? { count } : undefined;
  });

  protected choose(apart: Apart): void {
    this.saved.change({
      keepSchoolsApart: apart === 'first' ? Math.ceil(this.saved.values().plannedRounds / 2) : apart,
    });
  }
}
