import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TIEBREAKS, type Scoring } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { tiebreakWords } from '../../controls/tiebreak-words';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { NumberField } from '../../controls/number-field';
import { OrderedList } from '../../controls/ordered-list';

/** Three games won: where the organizer starts from when they choose a fixed number. */
const FIXED_BYE = 30;

@Component({
  selector: 'pc-scoring-editor',
  imports: [ChoiceGroup, NumberField, OrderedList],
  template: `
    @let bye = scoring().bye;
    <div class="stack">
      <pc-choice-group
        [legend]="t('settings.points.bye')"
        [choices]="byes()"
        [value]="bye === 'typical' ? 'typical' : 'fixed'"
        (chosen)="chooseBye($event)"
      >
        @if (bye !== 'typical') {
          <pc-number-field
            [label]="t('settings.points.byePoints')"
            [min]="0"
            [max]="1000"
            [value]="bye"
            (changed)="change({ bye: $event })"
          />
        }
      </pc-choice-group>
      <pc-choice-group
        [legend]="t('settings.points.missed')"
        [choices]="missedRounds()"
        [value]="scoring().missedRounds"
        (chosen)="change({ missedRounds: $event })"
      />
    </div>
    <fieldset>
      <legend>{{ t('settings.points.ranking') }}</legend>
      <pc-ordered-list
        [label]="t('settings.points.tiebreakers')"
        [addLabel]="t('settings.points.addTiebreaker')"
        [items]="tiebreaks()"
        [ids]="scoring().tiebreaks"
        (changed)="change({ tiebreaks: $event })"
      />
    </fieldset>
  `,
  host: { class: 'halves' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoringEditor {
  readonly scoring = input.required<Scoring>();
  readonly changed = output<Scoring>();

  protected readonly t = injectTranslator();
  protected readonly byes = computed((): Choice<string>[] => [
    {
      value: 'typical',
      label: this.t('settings.points.typical'),
      effect: this.t('settings.points.typicalEffect'),
    },
    { value: 'fixed', label: this.t('settings.points.fixed'), effect: this.t('settings.points.fixedEffect') },
  ]);
  protected readonly missedRounds = computed((): Choice<Scoring['missedRounds']>[] => [
    {
      value: 'draw',
      label: this.t('settings.points.likeTie'),
      effect: this.t('settings.points.likeTieEffect'),
    },
    {
      value: 'zero',
      label: this.t('settings.points.nothing'),
      effect: this.t('settings.points.nothingEffect'),
    },
  ]);
  protected readonly tiebreaks = computed(() =>
    TIEBREAKS.map((id) => ({
      id,
      label: this.t(tiebreakWords(id).label),
      note: this.t(tiebreakWords(id).meaning),
    })),
  );

  protected chooseBye(value: string): void {
    this.change({ bye: value === 'typical' ? value : FIXED_BYE });
  }

  protected change(change: Partial<Scoring>): void {
    this.changed.emit({ ...this.scoring(), ...change });
  }
}
