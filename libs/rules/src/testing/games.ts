import { english } from '@plunge/i18n/catalogs';
import { DEFAULT_RULINGS, findRuleSet, legalMoves, play, startGame } from '..';
import type { Game, GameStart, Move, RuleSet, Side, UncheckedMove } from '..';

export function ruleSet(id: string): RuleSet {
  const found = findRuleSet(id);
  if (!found) throw new Error(`No rule set has the id ${id}.`);
  return found;
}

export function after(game: Game, ...moves: Move[]): Game {
  return moves.reduce((before, move) => {
    const played = play(before, move);
    if ('broken' in played) throw new Error(english(played.broken));
    return played.game;
  }, game);
}

/** The rule that a move breaks, in English. */
export function brokenBy(game: Game, move: UncheckedMove): string | undefined {
  const played = play(game, move);
  return 'broken' in played ? english(played.broken) : undefined;
}

/** A game in which A is the first team, unless told otherwise. */
export function dealt(id: string, start: Partial<GameStart> = {}): Game {
  return startGame(ruleSet(id), { first: 'a', rulings: DEFAULT_RULINGS, ...start });
}

/** Each letter is the team that took a trick. */
export function tricks(winners: string): Move[] {
  return [...winners].map((team) => ({ type: 'trick', team: team as Side }));
}

/** Each letter is one of the team's guesses: y is right, n is wrong and p is a pass. */
export function guesses(team: Side, letters: string): Move[] {
  return [...letters].map((letter) =>
    letter === 'p' ? { type: 'pass', team } : { type: 'guess', team, right: letter === 'y' },
  );
}

export function offered(game: Game, type: Move['type']): Move[] {
  return legalMoves(game).filter((move) => move.type === type);
}
