import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TIEBREAKS, type Scoring } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { tiebreakWords } from '../controls/tiebreak-words';
import { ChoiceGroup, type Choice } from '../controls/choice-group';
import { NumberField } from '../controls/number-field';
import { OrderedList } from '../controls/ordered-list';

/** Three games won: where the organizer starts from when they choose a fixed number. */
const FIXED_BYE = 30;

@Component({
  selector: 'pc-scoring-editor',
  imports: [ChoiceGroup, NumberField, OrderedList],
  template: `
    @let bye = scoring().bye;
    <div class="stack">
      <pc-choice-group
        legend="A bye, or a forfeit won, earns"
        [choices]="byes"
        [value]="bye === 'typical' ? 'typical' : 'fixed'"
        (chosen)="chooseBye($event)"
      >
        @if (bye !== 'typical') {
          <pc-number-field
            label="Points for a bye"
            [min]="0"
            [max]="1000"
            [value]="bye"
            (changed)="change({ bye: $event })"
          />
        }
      </pc-choice-group>
      <pc-choice-group
        legend="A round missed with an excuse earns"
        [choices]="missedRounds"
        [value]="scoring().missedRounds"
        (chosen)="change({ missedRounds: $event })"
      />
    </div>
    <fieldset>
      <legend>Teams are ranked by</legend>
      <pc-ordered-list
        label="the tiebreaks"
        addLabel="A tiebreak to add"
        [items]="tiebreaks"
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
  protected readonly byes: Choice<string>[] = [
    {
      value: 'typical',
      label: 'A typical winning score',
      effect: "The middle one of that round's winning scores.",
    },
    { value: 'fixed', label: 'A fixed number', effect: 'The same points in every round.' },
  ];
  protected readonly missedRounds: Choice<Scoring['missedRounds']>[] = [
    {
      value: 'draw',
      label: 'What a draw is worth',
      effect: "The round's average score, for a team's first two missed rounds.",
    },
    { value: 'zero', label: 'Nothing', effect: 'A team that comes late starts from 0.' },
  ];
  protected readonly tiebreaks = TIEBREAKS.map((id) => ({
    id,
    label: this.t(tiebreakWords(id).label),
    note: this.t(tiebreakWords(id).meaning),
  }));

  protected chooseBye(value: string): void {
    this.change({ bye: value === 'typical' ? value : FIXED_BYE });
  }

  protected change(change: Partial<Scoring>): void {
    this.changed.emit({ ...this.scoring(), ...change });
  }
}
