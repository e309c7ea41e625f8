import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { findRuleSet, other, possibleOutcomes, type Outcome, type Side } from '@plunge/rules';
import type { EndedGame } from '@plunge/scoresheet';
import { injectTranslator } from '../../ui/language';
import { shortNames } from '../../ui/short-names';
import { SideMark } from '../../ui/side-mark';
import { gameName, outcomeWords } from './match-words';

export interface Amendment {
  game: number;
  outcome: Outcome;
}

/** The ended games of a match, each of which can be given another outcome. */
@Component({
  selector: 'pc-games-so-far',
  imports: [SideMark],
  templateUrl: './games-so-far.html',
  styles: `
    li {
      border-top: 1px solid var(--line);
    }
    li:first-child {
      border: 0;
    }
    .game {
      display: flex;
      align-items: center;
      gap: 0.4rem;
      min-height: var(--tap);
      padding: 0.2rem 0;
      line-height: 1.25;
    }
    .number {
      min-width: 1rem;
      text-align: center;
    }
    .name {
      flex: 1;
      font-size: clamp(0.875rem, 4.3vw, 1rem);
    }
    .name > * {
      display: block;
    }
    .points {
      white-space: nowrap;
    }
    .quiet {
      padding-inline: 0.1rem;
      font-size: 0.9rem;
    }
    .choices {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
      padding-bottom: 0.75rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamesSoFar {
  readonly games = input.required<readonly EndedGame[]>();
  /** How many more were played after a race turned out to have been won. */
  readonly uncounted = input(0);
  readonly names = input.required<Record<Side, string>>();
  readonly left = input<Side>('a');
  readonly amendable = input(true);
  readonly amended = output<Amendment>();

  protected readonly t = injectTranslator();
  protected readonly changing = signal<number | undefined>(undefined);
  protected readonly right = computed(() => other(this.left()));
  private readonly short = computed(() => shortNames(this.names()));

  private readonly choosing = viewChild<ElementRef<HTMLElement>>('choosing');

  constructor() {
    // The list ends the page, so the choices tend to open out of sight.
    afterRenderEffect(() => this.choosing()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  protected words(outcome: Outcome): string {
    return this.t(outcomeWords(outcome, this.short()));
  }

  protected title({ deciding, ruleSet, amended }: EndedGame): string {
    const game = deciding ? this.t('scoring.deciding') : this.t(gameName(ruleSet));
    return amended ? this.t('scoring.amended', { game }) : game;
  }

  protected choices(game: EndedGame): Outcome[] {
    const ruleSet = findRuleSet(game.ruleSet);
    const tie = ruleSet ? possibleOutcomes(ruleSet).filter((outcome) => outcome === 'tie') : [];
    return [this.left(), this.right(), ...tie, 'void'];
  }

  protected amend(game: number, outcome: Outcome): void {
    this.changing.set(undefined);
    this.amended.emit({ game, outcome });
  }
}
