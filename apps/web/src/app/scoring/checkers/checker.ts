import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { teamToCheck, type Game, type Move, type Side } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedToggle, storedEntry } from '../stored-signals';
import type { Seating } from '../seating';
import { ClueLookUp } from './clue-look-up';
import { EraOrIconChecker } from './era-or-icon-checker';
import { FirstNamesChecker } from './first-names-checker';
import { GroupChecker } from './group-checker';
import { PresidentStrip } from './president-strip';
import { SortChecker } from './sort-checker';
import { YearChecker } from './year-checker';

const TITLES = {
  presidents: 'scoring.checkHand',
  'first-names': 'scoring.checkNames',
  groups: 'scoring.checkGroups',
  years: 'scoring.checkYears',
  'anchor-years': 'scoring.checkYears',
  'anchor-years-icon': 'scoring.checkIcons',
  'era-or-icon': 'scoring.checkMatch',
  'president-clues': 'scoring.lookUp',
} as const;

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
  readonly gameKey = input.required<string>();
  readonly seating = input.required<Seating>();
  readonly now = input.required<number>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly sorting = storedToggle('sort-checker', true);
  private readonly asked = storedEntry('asked', this.gameKey, false);
  protected readonly titles = TITLES;
  protected readonly kind = computed(() => {
    const { ruleSet } = this.game();
    return 'checker' in ruleSet ? ruleSet.checker : undefined;
  });
  /** The sort checker is wanted in most races. The rest wait to be asked for, anew in each game. */
  protected readonly open = computed(() => (this.kind() === 'presidents' ? this.sorting : this.asked));
  protected readonly team = computed(() => {
    const game = this.game();
    return game.mechanic === 'race' ? teamToCheck(game) : undefined;
  });
  /** Each trick, and each check of a team's cards, starts with a blank checker. */
  protected readonly turn = computed(() => {
    const game = this.game();
    const checks = game.mechanic === 'race' ? game.moves.filter(({ type }) => type !== 'call') : [];
    return [
      this.gameKey(),
      this.team(),
      game.mechanic === 'tricks' ? game.winners.length : checks.length,
    ].join();
  });

  show(): void {
    this.open().set(true);
    requestAnimationFrame(() => {
      const cards = this.host.querySelector<HTMLElement>('.cards');
      cards?.focus({ preventScroll: true });
      cards?.scrollIntoView();
    });
  }

  protected judge(team: Side, right: boolean): void {
    this.moved.emit({ type: 'check', team, right });
    // A steal may follow, and only the top of the pad shows that.
    scrollTo(0, 0);
  }
}
