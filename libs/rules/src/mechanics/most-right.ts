import type { MostRightRules } from '../rule-set';
import { text } from '../text';
import { other, type PlayedOutcome, type Side } from '../vocabulary';
import { guessesBy, outcomeWithin, type Mechanic, type Underway } from './mechanic';
import { optionMoves, ruleAgainstOption } from './once-a-game';

export interface MostRight extends Underway<MostRightRules> {
  readonly first: Side;
  /** Whether each guess was right, by the team that guessed. */
  readonly guesses: Record<Side, readonly boolean[]>;
  readonly optionSpent: readonly Side[];
}

/** The first team shows or asks first, so its rival guesses first. */
export function mostRightGuesser({ ruleSet, first, guesses }: MostRight): Side {
  const swapAt = ruleSet.swap === 'halfway' ? ruleSet.cards : guesses[first].length + 1;
  return guesses[other(first)].length < swapAt ? other(first) : first;
}

export function rightGuesses({ guesses }: MostRight, side: Side): number {
  return guesses[side].filter(Boolean).length;
}

/** The cards that a team has guessed or has kept. The team with more of them also has more right guesses. */
export function cardsWon(game: MostRight, side: Side): number {
  return rightGuesses(game, side) + game.guesses[other(side)].length - rightGuesses(game, other(side));
}

function decided(game: MostRight): PlayedOutcome | undefined {
  return outcomeWithin((side) => {
    const right = rightGuesses(game, side);
    return [right, right + game.ruleSet.cards - game.guesses[side].length];
  });
}

export const mostRight: Mechanic<MostRight> = {
  legalMoves: (game) => [...guessesBy(mostRightGuesser(game)), ...optionMoves(game, mostRightGuesser(game))],

  after(game, move) {
    const team = mostRightGuesser(game);
    if (move.type !== 'guess') return { ...game, optionSpent: [...game.optionSpent, team] };
    return { ...game, guesses: { ...game.guesses, [team]: [...game.guesses[team], move.right] } };
  },

  ruleAgainst(game, move) {
    const team = mostRightGuesser(game);
    if (move['type'] === 'option') return ruleAgainstOption(game, team, move);
    return move['type'] === 'guess' && move['team'] === other(team) ? text('outOfTurn') : undefined;
  },

  outcome: (game) => (game.guesses[game.first].length === game.ruleSet.cards ? decided(game) : undefined),
  decided,
};
