import type { Message } from '@plunge/i18n';
import type { OnceAGame } from '../rule-set';
import { text } from '../text';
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
): Message | undefined {
  const { option } = game.ruleSet;
  if (!option) return text('noOption');
  const values = { option: text(option.name) };
  if (move['team'] === other(responder)) return text('notYours', values);
  return game.optionSpent.includes(responder) ? text('optionOnce', values) : undefined;
}
