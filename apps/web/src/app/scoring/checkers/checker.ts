import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { legalMoves, teamToCheck, type Game, type Move } from '@plunge/rules';
import { fold } from '../fold';
import type { Seating } from '../seating';
import { ClueLookUp } from './clue-look-up';
import { EraOrIconChecker } from './era-or-icon-checker';
import { FirstNamesChecker } from './first-names-checker';
import { GroupChecker } from './group-checker';
import { PresidentStrip } from './president-strip';
import { SortChecker } from './sort-checker';
import { YearChecker } from './year-checker';

const TITLES = {
  presidents: 'Sort checker',
  'first-names': 'Check the A to Z order',
  groups: 'Check the groups',
  years: 'Check the years',
  'anchor-years': 'Check the years',
  'anchor-years-icon': 'Check the years and icons',
  'era-or-icon': 'Check for a match',
  'president-clues': "Look up a president's clues",
};

/** The checker that a game's rule set names, in a drawer. */
@Component({
  selector: 'pc-checker',
  imports: [
    ClueLookUp,
    EraOrIconChecker,
    FirstNamesChecker,
    GroupChecker,
    PresidentStrip,
    SortChecker,
    YearChecker,
  ],
  templateUrl: './checker.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Checker {
  readonly game = input.required<Game>();
  readonly seating = input.required<Seating>();
  readonly now = input.required<number>();
  readonly moved = output<Move>();

  private readonly sorting = fold(true, 'sort-checker');
  protected readonly titles = TITLES;
  protected readonly kind = computed(() => {
    const { ruleSet } = this.game();
    return 'checker' in ruleSet ? ruleSet.checker : undefined;
  });
  /** The sort checker is wanted in most races. The rest wait to be asked for, anew in each game. */
  protected readonly drawer = computed(() => (this.kind() === 'presidents' ? this.sorting : fold(false)));
  protected readonly late = computed(() => legalMoves(this.game()).find((move) => move.type === 'late'));
  protected readonly team = computed(() => {
    const game = this.game();
    return game.mechanic === 'race' ? teamToCheck(game) : undefined;
  });
}
