import type { OnceAGame } from '../rule-set';
import { other, type Move, type Side, type UncheckedMove } from '../vocabulary';

interface WithOption {
  readonly ruleSet: { option?: OnceAGame };
  readonly optionSpent: readonly Side[];
}

/** The option is open only to the team that is about to respond. */
export function optionMoves({ ruleSet, optionSpent }: WithOption, responder: Side): Move[] {
  return ruleSet.option && !optionSpent.includes(responder) ? [{ type: 'option', team: responder }] : [];
}

export function ruleAgainstOption(
  game: WithOption,
  responder: Side,
  move: UncheckedMove,
): string | undefined {
  const { option } = game.ruleSet;
  if (!option) return `This game has no once-a-game option.`;
  if (move['team'] === other(responder)) return `Only the team that is to respond may call ${option.name}.`;
  return game.optionSpent.includes(responder) ? `A team may call ${option.name} once a game.` : undefined;
}
