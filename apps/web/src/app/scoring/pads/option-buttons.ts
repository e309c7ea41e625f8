import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, type MostRight, type Move, type Tricks } from '@plunge/rules';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';

/** Each team's once-a-game option: a button while the rules allow it, and otherwise whether it is spent. */
@Component({
  selector: 'pc-option-buttons',
  imports: [TeamButton],
  template: `
    @let option = game().ruleSet.option?.name;
    @let move = offered();
    @for (side of seating().sides; track side) {
      @if (move?.team === side) {
        <button
          class="minor"
          [pcTeam]="side"
          [seating]="seating()"
          (click)="moved.emit({ type: 'option', team: side })"
        >
          call {{ option }}
        </button>
      } @else {
        <p class="resting small soft">
          <span class="screen-reader">{{ seating().names[side] }}: </span>{{ option }}
          {{ game().optionSpent.includes(side) ? 'used' : 'not used yet' }}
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

  protected readonly offered = computed(() => legalMoves(this.game()).find((move) => move.type === 'option'));
}
