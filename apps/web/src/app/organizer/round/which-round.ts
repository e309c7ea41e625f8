import type { DeskRound } from '@plunge/contracts';
import { messageOf, type Message } from '@plunge/i18n';

/** The values by which a message names some rounds. Where divisions are not in step, it is `mixed`, and has no name. */
export interface WhichRound {
  kind: 'named' | 'numbered' | 'mixed';
  name: Message | '';
  number: number;
}

export function whichRound(
  rounds: readonly Pick<DeskRound, 'number' | 'name' | 'nameMessage'>[],
): WhichRound {
  const [first] = rounds;
  if (!first) return { kind: 'mixed', name: '', number: 0 };
  const { name, nameMessage, number } = first;
  if (name && rounds.every((round) => round.name === name))
    return { kind: 'named', name: messageOf({ name, nameMessage }, 'name'), number };
  return { kind: rounds.every((round) => round.number === number) ? 'numbered' : 'mixed', name: '', number };
}
