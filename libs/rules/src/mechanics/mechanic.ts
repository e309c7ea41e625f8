import type { Message } from '@plunge/i18n';
import type { RuleSet } from '../rule-set';
import type { Rulings } from '../rulings';
import type { Move, PlayedOutcome, Side, UncheckedMove } from '../vocabulary';

/** What every game under way has, whatever its mechanic. */
export interface Underway<Rules extends RuleSet> {
  readonly mechanic: Rules['mechanic'];
  readonly ruleSet: Rules;
  readonly rulings: Rulings;
  readonly moves: readonly Move[];
}

/** The rules of one family of games. Only the last two are asked about a game that is over. */
export interface Mechanic<State> {
  legalMoves(game: State): Move[];
  /** `move` is one of the legal moves. */
  after(game: State, move: Move): State;
  /** The rule that an illegal move breaks, where there is more to say than that the game has no such move. */
  ruleAgainst(game: State, move: UncheckedMove): Message | undefined;
  outcome(game: State): PlayedOutcome | undefined;
  decided(game: State): PlayedOutcome | undefined;
}

/** The least and the most that a team can finish on, in any measure where more is better. */
export type Reach = readonly [worst: number, best: number];

/** The outcome, if each team's best finish against the other's worst gives the same one. */
export function outcomeWithin(reach: (side: Side) => Reach): PlayedOutcome | undefined {
  const [worstA, bestA] = reach('a');
  const [worstB, bestB] = reach('b');
  if (worstA > bestB) return 'a';
  if (worstB > bestA) return 'b';
  return worstA === bestB && worstB === bestA ? 'tie' : undefined;
}

export function guessesBy(team: Side): Move[] {
  return [
    { type: 'guess', team, right: true },
    { type: 'guess', team, right: false },
  ];
}
