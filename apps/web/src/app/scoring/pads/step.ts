import { leader, legalMoves, teamToCheck, type Game, type Side } from '@plunge/rules';
import { guessBoard } from './guess-board';

/** Where a game stands and whose turn it is, as the words on either side of that team's name. */
export interface Step {
  before: string;
  team?: Side;
  after?: string;
}

export function stepOf(game: Game): Step {
  if (game.mechanic === 'tricks') {
    const before = `Trick ${game.winners.length + 1} of ${game.ruleSet.tricks}:`;
    return { before, team: leader(game), after: 'to lead' };
  }
  if (game.mechanic !== 'race') {
    const { step, guesser } = guessBoard(game);
    return { before: `${step}:`, team: guesser, after: 'to guess' };
  }
  const team = teamToCheck(game);
  if (!team) return { before: `${game.moves.length ? 'Race again. ' : ''}Who calls “HistoryPlunge” first?` };
  return { before: legalMoves(game).some(({ type }) => type === 'late') ? 'A steal? Check' : 'Check', team };
}
