import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { legalMoves, raceTimer, teamToCheck, type Move, type Race, type RaceTimer } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';
import { RightOrWrong } from './right-or-wrong';

@Component({
  selector: 'pc-race-pad',
  imports: [RightOrWrong, TeamButton],
  templateUrl: './race-pad.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacePad {
  readonly game = input.required<Race>();
  readonly seating = input.required<Seating>();
  readonly now = input.required<number>();
  readonly moveTimes = input.required<readonly number[]>();
  readonly checkerHidden = input.required<boolean>();
  readonly moved = output<Move>();
  readonly checkerWanted = output();

  protected readonly t = injectTranslator();
  protected readonly team = computed(() => teamToCheck(this.game()));
  protected readonly timer = computed(() => raceTimer(this.game(), this.moveTimes(), this.now()));
  protected readonly secondCall = computed(() =>
    legalMoves(this.game()).find((move) => move.type === 'call'),
  );
  protected readonly late = computed(() => legalMoves(this.game()).find((move) => move.type === 'late'));

  protected timerWords({ seconds, inTime }: RaceTimer): Message {
    const { secondCalled, ruleSet } = this.game();
    if (secondCalled) return msg(inTime ? 'scoring.inTime' : 'scoring.late', { seconds });
    return inTime ? msg('scoring.toCall', { seconds: ruleSet.seconds - seconds }) : msg('scoring.timeUp');
  }
}
