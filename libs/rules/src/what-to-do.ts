import { joined, type Message } from '@plunge/i18n';
import { outcome, type Game } from './game';
import { fewestGuesser } from './mechanics/fewest-guesses';
import { budgetGuesser } from './mechanics/guess-budget';
import { mostRightGuesser } from './mechanics/most-right';
import { teamToCheck, type Race } from './mechanics/race';
import { awaitsPeriod, leader } from './mechanics/tricks';
import { text } from './text';
import { other, type Side } from './vocabulary';

type Names = Readonly<Record<Side, string>>;

/** What to deal, say or watch for at the game's current step. */
export function whatToDo(game: Game, names: Names): Message {
  const result = outcome(game);
  if (result) return result === 'tie' ? text('tied') : text('won', { team: names[result] });
  if (game.mechanic === 'race') return joined(raceLines(game, names));

  const { ruleSet } = game;
  const lead = leadingTeam(game);
  const deal = text(ruleSet.deal);
  const turn = text(ruleSet.prompt, { lead: names[lead], other: names[other(lead)] });
  if (game.mechanic === 'tricks' && awaitsPeriod(game))
    return joined([text('askPeriod', { team: names[lead] }), deal, turn]);
  const last = game.moves.at(-1);
  if (last?.type === 'option' && 'option' in ruleSet && ruleSet.option)
    return joined([text(ruleSet.option.name), text(ruleSet.option.effect)], ': ');
  return !last || last.type === 'period' ? joined([deal, turn]) : turn;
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

function raceLines(game: Race, names: Names): Message[] {
  const { deal, prompt, rightIf, seconds } = game.ruleSet;
  const team = teamToCheck(game);
  if (!team) return [...(game.moves.length > 0 ? [text('again')] : []), text(deal), text(prompt)];
  const check = [text('check', { team: names[team] }), text(rightIf)];
  if (game.caller === 'both') return [text('checkBoth'), ...check];
  if (game.caller !== team) return [text('steal'), ...check];
  return game.secondCalled ? check : [text('wait', { team: names[other(team)], seconds }), ...check];
}
