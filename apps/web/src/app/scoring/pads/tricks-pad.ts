import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, PERIOD_CARDS, tricksWon, type Move, type Tricks } from '@plunge/rules';
import { SideMark } from '../../ui/side-mark';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';
import { OptionButtons } from './option-buttons';

@Component({
  selector: 'pc-tricks-pad',
  imports: [OptionButtons, SideMark, TeamButton],
  templateUrl: './tricks-pad.html',
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TricksPad {
  readonly game = input.required<Tricks>();
  readonly seating = input.required<Seating>();
  readonly moved = output<Move>();

  protected readonly periodCards = PERIOD_CARDS;
  protected readonly tricksWon = tricksWon;
  protected readonly periods = computed(() =>
    legalMoves(this.game()).filter((move) => move.type === 'period'),
  );
  protected readonly tricks = computed(() => {
    const { ruleSet, winners } = this.game();
    return Array.from({ length: ruleSet.tricks }, (_, trick) => winners[trick]);
  });
}
