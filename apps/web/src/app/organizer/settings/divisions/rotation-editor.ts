import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { fullName, kindName, kindOf, presetName, ROTATION_PRESETS, RULE_SETS } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { OrderedList } from '../../controls/ordered-list';

@Component({
  selector: 'pc-rotation-editor',
  imports: [OrderedList],
  template: `
    <fieldset class="stack tight">
      <legend>{{ t('settings.games.order') }}</legend>
      <div class="row tight presets">
        @for (preset of presets; track preset.id) {
          <button
            type="button"
            class="button compact"
            [attr.aria-pressed]="preset.rotation.join() === rotation().join()"
            (click)="changed.emit(preset.rotation)"
          >
            {{ t(presetName(preset.id)) }}
          </button>
        }
      </div>
      <pc-ordered-list
        [label]="t('settings.games.list')"
        [addLabel]="t('settings.games.add')"
        [repeats]="true"
        [items]="games()"
        [ids]="rotation()"
        (changed)="changed.emit($event)"
      />
    </fieldset>
  `,
  styles: `
    .presets {
      margin-top: 0.4rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RotationEditor {
  readonly rotation = input.required<readonly string[]>();
  readonly changed = output<readonly string[]>();

  protected readonly t = injectTranslator();
  protected readonly presets = ROTATION_PRESETS;
  protected readonly presetName = presetName;
  protected readonly games = computed(() =>
    RULE_SETS.map((ruleSet) => ({
      id: ruleSet.id,
      label: this.t(fullName(ruleSet)),
      note: this.t(kindName(kindOf(ruleSet))),
    })),
  );
}
