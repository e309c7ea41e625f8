import type { RaceRules } from '../rule-set';
import { text } from '../text';
import { other, SIDES, type Move, type PlayedOutcome, type Side } from '../vocabulary';
import type { Mechanic, Underway } from './mechanic';

export interface Race extends Underway<RaceRules> {
  /** Who called first. */
  readonly caller: Side | 'both' | undefined;
  readonly secondCalled: boolean;
  /** Whether each team checked so far was right. A late team is not right. */
  readonly right: Partial<Record<Side, boolean>>;
}

/** The team whose cards are checked next: nobody before the first call. */
export function teamToCheck({ caller, right }: Race): Side | undefined {
  if (!caller) return undefined;
  const order = caller === 'both' ? SIDES : [caller, other(caller)];
  return order.find((side) => right[side] === undefined);
}

function outcome({ caller, right }: Race): PlayedOutcome | undefined {
  if (caller && caller !== 'both' && right[caller]) return caller;
  if (right.a === undefined || right.b === undefined) return undefined;
  if (right.a === right.b) return 'tie';
  return right.a ? 'a' : 'b';
}

export const race: Mechanic<Race> = {
  legalMoves(game) {
    const { caller, secondCalled } = game;
    const team = teamToCheck(game);
    if (!caller || !team)
      return [{ type: 'call', team: 'a' }, { type: 'call', team: 'b' }, { type: 'both-call' }];
    const moves: Move[] = [
      { type: 'check', team, right: true },
      { type: 'check', team, right: false },
    ];
    if (caller === 'both') return moves;
    if (!secondCalled) moves.push({ type: 'call', team: other(caller) });
    // Offered even after a second call: the timer advises and the monitor decides.
    if (team !== caller) moves.push({ type: 'late', team });
    return moves;
  },

  after(game, move) {
    switch (move.type) {
      case 'call':
        return game.caller ? { ...game, secondCalled: true } : { ...game, caller: move.team };
      case 'check':
      case 'late':
        return { ...game, right: { ...game.right, [move.team]: move.type === 'check' && move.right } };
      default:
        return game.rulings.bothCall === 'replay' ? game : { ...game, caller: 'both' };
    }
  },

  ruleAgainst({ caller }, { type }) {
    if (type === 'call' || type === 'both-call') return caller && text('callOnce');
    if (type !== 'check' && type !== 'late') return undefined;
    if (!caller) return text('callFirst');
    if (caller === 'both') return text('bothOnce');
    return text('checkOrder');
  },

  outcome,
  // Every check that is still to come can change the outcome.
  decided: outcome,
};
