import type { GuessBudgetRules } from '../rule-set';
import { text } from '../text';
import { other, type PlayedOutcome, type Side } from '../vocabulary';
import { guessesBy, outcomeWithin, type Mechanic, type Reach, type Underway } from './mechanic';

/** How one team's guessing has gone. */
export interface BudgetTurn {
  /** For each card that is done with, whether she was named. */
  readonly cards: readonly boolean[];
  readonly spent: number;
  readonly spentOnCard: number;
}

export interface GuessBudget extends Underway<GuessBudgetRules> {
  readonly first: Side;
  readonly turns: Record<Side, BudgetTurn>;
}

export function cardsNamed({ turns }: GuessBudget, side: Side): number {
  return turns[side].cards.filter(Boolean).length;
}

/** How many more cards the team could still name. Its turn is over at 0. */
function chancesLeft({ ruleSet, turns }: GuessBudget, side: Side): number {
  return Math.min(ruleSet.cards - turns[side].cards.length, ruleSet.guessesInAll - turns[side].spent);
}

export function budgetGuesser(game: GuessBudget): Side {
  return chancesLeft(game, other(game.first)) > 0 ? other(game.first) : game.first;
}

/** Guesses to spare count only for a team that named every card. */
function reach(game: GuessBudget, side: Side): Reach {
  const { cards, guessesInAll } = game.ruleSet;
  const afterNaming = (more: number): number => {
    const named = cardsNamed(game, side) + more;
    return named < cards ? named : named + guessesInAll - game.turns[side].spent - more;
  };
  return [afterNaming(0), afterNaming(chancesLeft(game, side))];
}

function decided(game: GuessBudget): PlayedOutcome | undefined {
  return outcomeWithin((side) => reach(game, side));
}

export const guessBudget: Mechanic<GuessBudget> = {
  legalMoves: (game) => [...guessesBy(budgetGuesser(game)), { type: 'pass', team: budgetGuesser(game) }],

  after(game, move) {
    const team = budgetGuesser(game);
    const { cards, spent, spentOnCard } = game.turns[team];
    const guessed = move.type === 'guess';
    const cardDone = !guessed || move.right || spentOnCard + 1 === game.ruleSet.guessesPerCard;
    const turn: BudgetTurn = {
      cards: cardDone ? [...cards, guessed && move.right] : cards,
      spent: guessed ? spent + 1 : spent,
      spentOnCard: cardDone ? 0 : spentOnCard + 1,
    };
    return { ...game, turns: { ...game.turns, [team]: turn } };
  },

  ruleAgainst: (game, { type, team }) =>
    (type === 'guess' || type === 'pass') && team === other(budgetGuesser(game))
      ? text('outOfTurn')
      : undefined,

  outcome: (game) => (chancesLeft(game, game.first) === 0 ? decided(game) : undefined),
  decided,
};
