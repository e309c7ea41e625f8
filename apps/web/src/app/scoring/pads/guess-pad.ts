import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, type Move } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { SideMark } from '../../ui/side-mark';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';
import { guessBoard, type GuessingGame } from './guess-board';
import { OptionButtons } from './option-buttons';
import { RightOrWrong } from './right-or-wrong';

@Component({
  selector: 'pc-guess-pad',
  imports: [OptionButtons, RightOrWrong, SideMark, TeamButton],
  templateUrl: './guess-pad.html',
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessPad {
  readonly game = input.required<GuessingGame>();
  readonly seating = input.required<Seating>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  protected readonly board = computed(() => guessBoard(this.game()));
  protected readonly pass = computed(() => legalMoves(this.game()).find((move) => move.type === 'pass'));
}
