import { msg, type Message } from '@plunge/i18n';
import {
  budgetGuesser,
  cardsNamed,
  cardsWon,
  fewestGuesser,
  mostRightGuesser,
  rightGuesses,
  type FewestGuesses,
  type GuessBudget,
  type MostRight,
  type Side,
} from '@plunge/rules';

export type GuessingGame = FewestGuesses | MostRight | GuessBudget;

/** How a game of guesses stands. The three mechanics take the same taps, and differ in what they count. */
export interface GuessBoard {
  guesser: Side;
  /** Where the game stands, with the guesser's name in bold. */
  step(team: string): Message;
  /** `marks` has one place for each guess or card: right, wrong, or still to come. */
  tally(side: Side): { marks: (boolean | undefined)[]; words: Message };
}

export function guessBoard(game: GuessingGame): GuessBoard {
  switch (game.mechanic) {
    case 'fewest-guesses':
      return fewestGuessesBoard(game);
    case 'most-right':
      return mostRightBoard(game);
    case 'guess-budget':
      return guessBudgetBoard(game);
  }
}

function places(marks: readonly boolean[], length: number): (boolean | undefined)[] {
  return Array.from({ length }, (_, place) => marks[place]);
}

function fewestGuessesBoard(game: FewestGuesses): GuessBoard {
  const guesser = fewestGuesser(game);
  const most = game.ruleSet.guesses;
  return {
    guesser,
    step: (team) => msg('scoring.toGuess', { number: game.guesses[guesser].length + 1, all: most, team }),
    tally(side) {
      const made = game.guesses[side];
      if (made.includes(true))
        return { marks: [...made], words: msg('scoring.rightIn', { number: made.length }) };
      return {
        marks: places(made, most),
        words:
          made.length === most ? msg('scoring.missed') : msg('scoring.left', { count: most - made.length }),
      };
    },
  };
}

function mostRightBoard(game: MostRight): GuessBoard {
  const guesser = mostRightGuesser(game);
  const { cards, keepsCards } = game.ruleSet;
  return {
    guesser,
    step: (team) => msg('scoring.toName', { number: game.guesses[guesser].length + 1, all: cards, team }),
    tally: (side) => ({
      marks: places(game.guesses[side], cards),
      words: keepsCards
        ? msg('scoring.cardsWon', { count: cardsWon(game, side) })
        : msg('scoring.rights', { count: rightGuesses(game, side) }),
    }),
  };
}

function guessBudgetBoard(game: GuessBudget): GuessBoard {
  const guesser = budgetGuesser(game);
  const { cards, guessesInAll } = game.ruleSet;
  const turn = game.turns[guesser];
  return {
    guesser,
    step: (team) =>
      msg('scoring.toClue', { number: turn.cards.length + 1, all: cards, clue: turn.spentOnCard + 1, team }),
    tally: (side) => ({
      marks: places(game.turns[side].cards, cards),
      words: msg('scoring.budget', {
        count: cardsNamed(game, side),
        spent: game.turns[side].spent,
        all: guessesInAll,
      }),
    }),
  };
}
