import { msg, type Message } from '@plunge/i18n';
import { leader, legalMoves, teamToCheck, type Game, type Side } from '@plunge/rules';
import { guessBoard } from './guess-board';

/** Where a game stands and whose turn it is, with that team's name in bold. */
export function stepOf(game: Game, names: Record<Side, string>): Message {
  if (game.mechanic === 'tricks') {
    const team = names[leader(game)];
    return msg('scoring.toLead', { number: game.winners.length + 1, all: game.ruleSet.tricks, team });
  }
  if (game.mechanic !== 'race') {
    const board = guessBoard(game);
    return board.step(names[board.guesser]);
  }
  const team = teamToCheck(game);
  if (!team) return msg(game.moves.length ? 'scoring.whoCallsNow' : 'scoring.whoCalls');
  const steal = legalMoves(game).some(({ type }) => type === 'late');
  return msg(steal ? 'scoring.toSteal' : 'scoring.toCheck', { team: names[team] });
}
