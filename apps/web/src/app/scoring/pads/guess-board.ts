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
  step: string;
  /** `marks` has one place for each guess or card: right, wrong, or still to come. */
  tally(side: Side): { marks: (boolean | undefined)[]; words: string };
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
    step: `Guess ${game.guesses[guesser].length + 1} of ${most}`,
    tally(side) {
      const made = game.guesses[side];
      if (made.includes(true)) return { marks: [...made], words: `right in ${made.length}` };
      return {
        marks: places(made, most),
        words: made.length === most ? 'missed' : `${most - made.length} left`,
      };
    },
  };
}

function mostRightBoard(game: MostRight): GuessBoard {
  const guesser = mostRightGuesser(game);
  const { cards, keepsCards } = game.ruleSet;
  return {
    guesser,
    step: `Card ${game.guesses[guesser].length + 1} of ${cards}`,
    tally: (side) => ({
      marks: places(game.guesses[side], cards),
      words: keepsCards ? `cards won: ${cardsWon(game, side)}` : `${rightGuesses(game, side)} right`,
    }),
  };
}

function guessBudgetBoard(game: GuessBudget): GuessBoard {
  const guesser = budgetGuesser(game);
  const { cards, guessesInAll } = game.ruleSet;
  const turn = game.turns[guesser];
  return {
    guesser,
    step: `Card ${turn.cards.length + 1} of ${cards}, clue ${turn.spentOnCard + 1}`,
    tally: (side) => ({
      marks: places(game.turns[side].cards, cards),
      words: `${cardsNamed(game, side)} right, ${game.turns[side].spent}/${guessesInAll} guesses`,
    }),
  };
}
