import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, raceTimer, teamToCheck, type Move, type Race } from '@plunge/rules';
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

  protected readonly team = computed(() => teamToCheck(this.game()));
  protected readonly timer = computed(() => raceTimer(this.game(), this.moveTimes(), this.now()));
  protected readonly secondCall = computed(() =>
    legalMoves(this.game()).find((move) => move.type === 'call'),
  );
  protected readonly late = computed(() => legalMoves(this.game()).find((move) => move.type === 'late'));
}
