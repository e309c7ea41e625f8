import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import {
  canTie,
  decided,
  isRacing,
  other,
  outcome,
  whatToDo,
  type Game,
  type Move,
  type Outcome,
  type Side,
} from '@plunge/rules';
import { injectTranslator } from '../ui/language';
import { shortNames } from '../ui/short-names';
import { Checker } from './checkers/checker';
import { GuessPad } from './pads/guess-pad';
import { RacePad } from './pads/race-pad';
import { stepOf } from './pads/step';
import { TricksPad } from './pads/tricks-pad';
import { storedToggle } from './stored-signals';
import { RuleCard } from './rule-card';
import type { Seating } from './seating';
import { TeamButton } from './team-button';

/** Everything for scoring one game. It keeps no score: its parent records each move and hands back the new game. */
@Component({
  selector: 'pc-game-pad',
  imports: [Checker, GuessPad, RacePad, RuleCard, TeamButton, TricksPad],
  templateUrl: './game-pad.html',
  styleUrls: ['./pads/pads.css', './checkers/checkers.css'],
  // The pads and checkers share these styles, each of which starts with this component's tag.
  encapsulation: ViewEncapsulation.None,
  host: { '(click)': 'showOpenedDrawer($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePad {
  readonly game = input.required<Game>();
  /** Tells this game from any other on the device, so that its checker finds what was entered in it. */
  readonly gameKey = input.required<string>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input<Side>('a');
  readonly now = input.required<number>();
  /** When each of the game's moves was made, by the same clock as `now`. */
  readonly moveTimes = input.required<readonly number[]>();
  /** The players hold the device themselves. */
  readonly selfScored = input.required<boolean>();

  readonly moved = output<Move>();
  /** An outcome given in one tap, or that of a decided game. A game played to its end is the parent's to close. */
  readonly finished = output<Outcome>();

  protected readonly t = injectTranslator();
  /** Phones keep it under its earlier name. */
  protected readonly whatToDoOpen = storedToggle('coach', true);
  protected readonly fullRule = signal(false);
  protected readonly checker = viewChild(Checker);
  protected readonly seating = computed<Seating>(() => ({
    names: shortNames(this.names()),
    sides: [this.left(), other(this.left())],
  }));
  protected readonly step = computed(() => this.t.parts(stepOf(this.game(), this.seating().names)));
  protected readonly over = computed(() => !!outcome(this.game()));
  protected readonly decided = computed(() => decided(this.game()));
  /** The two checkers that list the presidents would show the players the answers. */
  protected readonly checkerHidden = computed(() => {
    const game = this.game();
    if (!this.selfScored() || !('checker' in game.ruleSet)) return false;
    if (game.mechanic !== 'race') return game.ruleSet.checker === 'president-clues';
    return game.ruleSet.checker === 'presidents' && isRacing(game, this.moveTimes(), this.now());
  });
  protected readonly canTie = computed(() => canTie(this.game().ruleSet));
  protected readonly whatToDo = computed(() => whatToDo(this.game(), this.seating().names));

  /** A drawer at the foot of a short screen would open unseen, under the undo button. */
  protected showOpenedDrawer({ target }: Event): void {
    const drawer = (target as Element).closest('.drawer:not([open]) > summary')?.parentElement;
    // Its contents are drawn only once it has opened.
    const show = (): number => requestAnimationFrame(() => drawer?.scrollIntoView({ block: 'nearest' }));
    drawer?.addEventListener('toggle', show, { once: true });
  }
}
