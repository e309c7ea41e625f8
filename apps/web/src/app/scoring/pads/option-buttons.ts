import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, optionName, type MostRight, type Move, type Tricks } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';

/** Each team's once-a-game option: a button while the rules allow it, and otherwise whether it is spent. */
@Component({
  selector: 'pc-option-buttons',
  imports: [TeamButton],
  template: `
    @let option = name();
    @let move = offered();
    @for (side of seating().sides; track side) {
      @if (move?.team === side) {
        <button
          class="minor"
          [pcTeam]="side"
          [seating]="seating()"
          (click)="moved.emit({ type: 'option', team: side })"
        >
          {{ t('scoring.call', { option }) }}
        </button>
      } @else {
        <p class="resting small soft">
          <span class="screen-reader">{{ seating().names[side] }}: </span
          >{{ t(game().optionSpent.includes(side) ? 'scoring.used' : 'scoring.unused', { option }) }}
        </p>
      }
    }
  `,
  host: { class: 'pair' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OptionButtons {
  readonly game = input.required<Tricks | MostRight>();
  readonly seating = input.required<Seating>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  protected readonly name = computed(() => {
    const { option } = this.game().ruleSet;
    return option ? optionName(option) : '';
  });
  protected readonly offered = computed(() => legalMoves(this.game()).find((move) => move.type === 'option'));
}
