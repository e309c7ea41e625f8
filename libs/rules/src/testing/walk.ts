import { decided, legalMoves, outcome, pointsFor, type Game, type PlayedOutcome } from '..';
import { after } from './games';

/** Two games that differ only in how they came about have the same future. */
function stateOf(game: Game): string {
  return JSON.stringify({ ...game, moves: undefined, ruleSet: undefined, rulings: undefined });
}

/** Visits every state that can be reached from `start`, and lists what is wrong with any. */
export function walk(start: Game) {
  const endings = new Map<string, Set<PlayedOutcome>>();
  const onPath = new Set<string>();
  const faults: string[] = [];

  function visit(game: Game): Set<PlayedOutcome> {
    const state = stateOf(game);
    const known = endings.get(state);
    if (known) return known;
    const fault = (words: string) => faults.push(`${words}: ${state}`);
    const result = outcome(game);
    const reached = new Set(result ? [result] : []);
    const movesBefore = game.moves.length;

    if (onPath.has(state)) {
      fault('goes round for ever');
      return reached;
    }
    onPath.add(state);
    for (const move of legalMoves(game)) {
      const next = after(game, move);
      // A race that is run again is a fresh deal, and the only move that may lead back.
      const runAgain = move.type === 'both-call' && game.rulings.bothCall === 'replay';
      if (runAgain && stateOf(next) !== stateOf(start)) fault('is not run again from the start');
      if (!runAgain) visit(next).forEach((ending) => reached.add(ending));
    }
    onPath.delete(state);

    if (reached.size === 0) fault('never ends');
    if (result && legalMoves(game).length > 0) fault('goes on after its end');
    if (result && pointsFor(result).a + pointsFor(result).b !== 10) fault('does not give out 10 points');
    if (decided(game) !== (reached.size === 1 ? [...reached][0] : undefined))
      fault('is wrongly called decided or not');
    // Undo either keeps the game from before a move or plays the earlier moves again.
    if (stateOf(game) !== state || game.moves.length !== movesBefore) fault('is changed by a later move');
    if (stateOf(after(start, ...game.moves)) !== state) fault('is not restored by its moves');

    endings.set(state, reached);
    return reached;
  }

  return { outcomes: [...visit(start)].sort(), faults };
}
