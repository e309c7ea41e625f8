import type { TricksRules } from '../rule-set';
import { text } from '../text';
import { other, PERIODS, SIDES, type Move, type Period, type Side } from '../vocabulary';
import type { Mechanic, Underway } from './mechanic';
import { optionMoves, ruleAgainstOption } from './once-a-game';

export interface Tricks extends Underway<TricksRules> {
  readonly first: Side;
  readonly period: Period | undefined;
  readonly winners: readonly Side[];
  readonly optionSpent: readonly Side[];
}

export function leader({ first, winners }: Tricks): Side {
  return winners.at(-1) ?? first;
}

export function tricksWon({ winners }: Tricks, side: Side): number {
  return winners.filter((winner) => winner === side).length;
}

/** Recording the period is optional, so a monitor may go straight to the first trick. */
export function awaitsPeriod({ ruleSet, period, winners }: Tricks): boolean {
  return !!ruleSet.picksPeriod && !period && winners.length === 0;
}

function majority(game: Tricks): Side | undefined {
  return SIDES.find((side) => tricksWon(game, side) * 2 > game.ruleSet.tricks);
}

/** The last trick settles an even split, so there is never a tie. */
function outcome(game: Tricks): Side | undefined {
  return game.winners.length < game.ruleSet.tricks ? undefined : (majority(game) ?? leader(game));
}

export const tricks: Mechanic<Tricks> = {
  legalMoves: (game) => [
    { type: 'trick', team: 'a' },
    { type: 'trick', team: 'b' },
    ...optionMoves(game, other(leader(game))),
    ...(awaitsPeriod(game) ? PERIODS.map((period): Move => ({ type: 'period', period })) : []),
  ],

  after(game, move) {
    if (move.type === 'period') return { ...game, period: move.period };
    if (move.type === 'trick') return { ...game, winners: [...game.winners, move.team] };
    return { ...game, optionSpent: [...game.optionSpent, other(leader(game))] };
  },

  ruleAgainst(game, move) {
    if (move['type'] === 'option') return ruleAgainstOption(game, other(leader(game)), move);
    if (move['type'] !== 'period' || !game.ruleSet.picksPeriod || awaitsPeriod(game)) return undefined;
    return text('periodOnce');
  },

  outcome,
  // Half the tricks is not enough: the other team could take the rest, and with them the last.
  decided: (game) => majority(game) ?? outcome(game),
};
