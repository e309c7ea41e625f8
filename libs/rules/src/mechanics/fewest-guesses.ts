import type { FewestGuessesRules } from '../rule-set';
import { text } from '../text';
import { other, type PlayedOutcome, type Side } from '../vocabulary';
import { guessesBy, outcomeWithin, type Mechanic, type Reach, type Underway } from './mechanic';

export interface FewestGuesses extends Underway<FewestGuessesRules> {
  readonly first: Side;
  /** Whether each guess was right, by the team that guessed. */
  readonly guesses: Record<Side, readonly boolean[]>;
}

function hasFinished({ ruleSet, guesses }: FewestGuesses, side: Side): boolean {
  return guesses[side].includes(true) || guesses[side].length === ruleSet.guesses;
}

/** The first team gives the first clues, so its rival guesses first. */
export function fewestGuesser(game: FewestGuesses): Side {
  return hasFinished(game, other(game.first)) ? game.first : other(game.first);
}

/** Measured in guesses not got wrong, so that a miss is 0 and even a last right guess beats it. */
function reach(game: FewestGuesses, side: Side): Reach {
  const best = game.ruleSet.guesses - game.guesses[side].filter((right) => !right).length;
  return [hasFinished(game, side) ? best : 0, best];
}

function decided(game: FewestGuesses): PlayedOutcome | undefined {
  return outcomeWithin((side) => reach(game, side));
}

export const fewestGuesses: Mechanic<FewestGuesses> = {
  legalMoves: (game) => guessesBy(fewestGuesser(game)),

  after(game, move) {
    const team = fewestGuesser(game);
    const right = move.type === 'guess' && move.right;
    return { ...game, guesses: { ...game.guesses, [team]: [...game.guesses[team], right] } };
  },

  ruleAgainst: (game, { type, team }) =>
    type === 'guess' && team === other(fewestGuesser(game)) ? text('outOfTurn') : undefined,

  outcome: (game) => (hasFinished(game, game.first) ? decided(game) : undefined),
  decided,
};
