import { enterResult } from '../commands/results/corrections';
import type { MemoryEvent } from './memory-event';

export const teamsNamed = (count: number) => Array.from({ length: count }, (_, index) => `Team ${index + 1}`);

export function latestRound(event: MemoryEvent) {
  const { rounds } = event.desk().divisions[0].stages[0];
  return rounds[rounds.length - 1];
}

/** `wave:table` for each unfinished match. */
export function places(event: MemoryEvent) {
  const { tables } = event.desk();
  return event
    .floor()
    .matches.filter(({ b, result }) => b && !result)
    .map(({ wave, tableId }) => `${wave}:${tables.find(({ id }) => id === tableId)?.number}`);
}

/** Enters every unfinished match of the wave at the desk, 30–10. */
export async function enterWave(event: MemoryEvent, wave: number) {
  for (const { id, b, result, revision } of event.floor().matches.filter((match) => match.wave === wave)) {
    if (b && !result)
      await event.correct(
        enterResult(id, { revision, ending: { kind: 'played', points: { a: 30, b: 10 } } }),
      );
  }
}
