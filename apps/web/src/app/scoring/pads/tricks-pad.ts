import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import {
  legalMoves,
  PERIOD_CARDS,
  periodName,
  tricksWon,
  type Move,
  type Period,
  type Tricks,
} from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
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

  protected readonly t = injectTranslator();
  protected readonly periodCards = PERIOD_CARDS;
  protected readonly periodName = periodName;
  protected readonly tricksWon = tricksWon;
  protected readonly periods = computed(() =>
    legalMoves(this.game()).filter((move) => move.type === 'period'),
  );
  protected readonly tricks = computed(() => {
    const { ruleSet, winners } = this.game();
    return Array.from({ length: ruleSet.tricks }, (_, trick) => winners[trick]);
  });

  protected backs(period: Period): Message {
    return msg(`scoring.backs.${PERIOD_CARDS[period].backs}`);
  }
}
