import { outcome, type Game } from './game';
import { fewestGuesser } from './mechanics/fewest-guesses';
import { budgetGuesser } from './mechanics/guess-budget';
import { mostRightGuesser } from './mechanics/most-right';
import { teamToCheck, type Race } from './mechanics/race';
import { awaitsPeriod, leader } from './mechanics/tricks';
import { other, type Side } from './vocabulary';

type Names = Readonly<Record<Side, string>>;

/** What to deal, say or watch for at the game's current step. */
export function coachLine(game: Game, names: Names): string {
  const result = outcome(game);
  if (result) return result === 'tie' ? 'The game is a tie.' : `The game goes to ${names[result]}.`;
  if (game.mechanic === 'race') return raceLine(game, names);

  const { deal, prompt } = game.ruleSet;
  const lead = leadingTeam(game);
  // One pass, so that a team's name is never itself taken for a placeholder.
  const turn = prompt.replace(/\{(lead|other)\}/g, (_, role) => names[role === 'lead' ? lead : other(lead)]);
  if (game.mechanic === 'tricks' && awaitsPeriod(game))
    return `Ask ${names[lead]} for a period. ${deal} ${turn}`;
  const last = game.moves.at(-1);
  if (last?.type === 'option' && 'option' in game.ruleSet && game.ruleSet.option) {
    return `${game.ruleSet.option.name}: ${game.ruleSet.option.effect}`;
  }
  return !last || last.type === 'period' ? `${deal} ${turn}` : turn;
}

/** The team that leads, shows, asks or gives clues just now. */
function leadingTeam(game: Exclude<Game, Race>): Side {
  switch (game.mechanic) {
    case 'tricks':
      return leader(game);
    case 'fewest-guesses':
      return other(fewestGuesser(game));
    case 'most-right':
      return other(mostRightGuesser(game));
    case 'guess-budget':
      return other(budgetGuesser(game));
  }
}

function raceLine(game: Race, names: Names): string {
  const { deal, prompt, rightIf, seconds } = game.ruleSet;
  const team = teamToCheck(game);
  if (!team) return `${game.moves.length > 0 ? 'Both called at once, so race again. ' : ''}${deal} ${prompt}`;
  const check = `Check ${names[team]}: right if ${rightIf}.`;
  if (game.caller === 'both') return `Both teams get checked. ${check}`;
  if (game.caller !== team) return `A chance to steal, if they called in time. ${check}`;
  return game.secondCalled ? check : `Give ${names[other(team)]} ${seconds} seconds to call too. ${check}`;
}
