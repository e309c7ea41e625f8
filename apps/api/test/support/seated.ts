import type { TestEvent } from './test-event';

export const teamsNamed = (count: number) => Array.from({ length: count }, (_, index) => `Team ${index + 1}`);

/** `wave:table` for each unfinished match. */
export async function places(event: TestEvent) {
  const { tables } = await event.desk();
  return (await event.floor()).matches
    .filter(({ b, result }) => b && !result)
    .map(({ wave, tableId }) => `${wave}:${tables.find(({ id }) => id === tableId)?.number}`);
}

export async function enterWave(event: TestEvent, wave: number) {
  for (const { id, b, result, revision } of (await event.floor()).matches.filter(
    (match) => match.wave === wave,
  )) {
    if (b && !result)
      await event.ok('POST', `matches/${id}/results`, {
        revision,
        ending: { kind: 'played', points: { a: 30, b: 10 } },
      });
  }
}
