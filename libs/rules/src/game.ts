import type { Message } from '@plunge/i18n';
import { fewestGuesses, type FewestGuesses } from './mechanics/fewest-guesses';
import { guessBudget, type GuessBudget } from './mechanics/guess-budget';
import type { Mechanic } from './mechanics/mechanic';
import { mostRight, type MostRight } from './mechanics/most-right';
import { race, type Race } from './mechanics/race';
import { tricks, type Tricks } from './mechanics/tricks';
import type { RuleSet } from './rule-set';
import type { Rulings } from './rulings';
import { text } from './text';
import type { Move, Period, PlayedOutcome, Side, UncheckedMove } from './vocabulary';

/** One game under way. It never changes: a move gives a new one, so undo is the game before. */
export type Game = Race | Tricks | FewestGuesses | MostRight | GuessBudget;

const MECHANICS: Record<Game['mechanic'], Mechanic<Game>> = {
  race,
  tricks,
  'fewest-guesses': fewestGuesses,
  'most-right': mostRight,
  'guess-budget': guessBudget,
};

export interface GameStart {
  /** Ignored in a race. Any other game that is given no first team starts with side A. */
  first: Side | undefined;
  rulings: Rulings;
  /** The period picked earlier in the round. It holds only under the whole-round ruling. */
  period?: Period | undefined;
}

export function startGame(ruleSet: RuleSet, { first = 'a', rulings, period }: GameStart): Game {
  const start = { rulings, moves: [] };
  switch (ruleSet.mechanic) {
    case 'race':
      return { ...start, mechanic: 'race', ruleSet, caller: undefined, secondCalled: false, right: {} };
    case 'tricks': {
      const held = ruleSet.picksPeriod && rulings.period === 'whole-round' ? period : undefined;
      return { ...start, mechanic: 'tricks', ruleSet, first, period: held, winners: [], optionSpent: [] };
    }
    case 'fewest-guesses':
      return { ...start, mechanic: 'fewest-guesses', ruleSet, first, guesses: { a: [], b: [] } };
    case 'most-right':
      return { ...start, mechanic: 'most-right', ruleSet, first, guesses: { a: [], b: [] }, optionSpent: [] };
    case 'guess-budget': {
      const turn = { cards: [], spent: 0, spentOnCard: 0 };
      return { ...start, mechanic: 'guess-budget', ruleSet, first, turns: { a: turn, b: turn } };
    }
  }
}

/** The outcome of a game that has been played to its end. */
export function outcome(game: Game): PlayedOutcome | undefined {
  return MECHANICS[game.mechanic].outcome(game);
}

/** The outcome, as soon as no way of finishing can change it. */
export function decided(game: Game): PlayedOutcome | undefined {
  return MECHANICS[game.mechanic].decided(game);
}

export function legalMoves(game: Game): Move[] {
  return outcome(game) ? [] : MECHANICS[game.mechanic].legalMoves(game);
}

export function periodOf(game: Game): Period | undefined {
  return game.mechanic === 'tricks' ? game.period : undefined;
}

/** Takes any object, as the server does: whatever is not exactly a legal move gets the rule that it breaks. */
export function play(game: Game, move: UncheckedMove): { game: Game } | { broken: Message } {
  const mechanic = MECHANICS[game.mechanic];
  if (mechanic.outcome(game)) return { broken: afterTheEnd(game.ruleSet) };
  const legal = mechanic.legalMoves(game).find((candidate) => sameMove(candidate, move));
  if (!legal)
    return { broken: mechanic.ruleAgainst(game, move) ?? text('noMove', { game: game.ruleSet.name }) };
  return { game: { ...mechanic.after(game, legal), moves: [...game.moves, legal] } };
}

export function sameMove(one: UncheckedMove, other: UncheckedMove): boolean {
  for (const field in one) if (one[field] !== other[field]) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

function afterTheEnd(ruleSet: RuleSet): Message {
  return ruleSet.mechanic === 'tricks'
    ? text('tricksOver', { game: ruleSet.name, tricks: ruleSet.tricks })
    : text('over', { game: ruleSet.name });
}
