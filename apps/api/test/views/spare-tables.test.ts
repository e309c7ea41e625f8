import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

async function tablesOf(event: TestEvent) {
  const { tables } = await event.desk();
  const views = await Promise.all(tables.map(async ({ number }) => (await event.phone(number)).view()));
  return {
    spare: views.filter(({ spare }) => spare).map(({ table }) => table.number),
    lastRound: views.every(({ lastRound }) => lastRound),
  };
}

async function playIn(event: TestEvent, team: string, stage: object) {
  await event.ok('PUT', `divisions/${(await event.team(team)).divisionId}/stages`, { stages: [stage] });
}

it('spares the tables that a bracket leaves behind, and all of them with its final', async () => {
  const event = await server.event([...'ABCDEFGH']);
  await playIn(event, 'A', { kind: 'single-elimination' });
  expect(await tablesOf(event)).toEqual({ spare: [], lastRound: false });
  await event.publish();
  await event.finishRound();
  await event.draft();
  expect(await tablesOf(event)).toEqual({ spare: [], lastRound: false });
  await event.publish();
  expect(await tablesOf(event)).toEqual({ spare: [3, 4], lastRound: false });
  await event.finishRound();
  await event.publish();
  expect(await tablesOf(event)).toEqual({ spare: [1, 2, 3, 4], lastRound: true });
});

it('spares the table of a division that has ended, while the other plays on', async () => {
  const event = await server.event([
    ...[...'ABCD'].map((name) => ({ name, division: 'Junior' })),
    ...[...'EF'].map((name) => ({ name, division: 'Senior' })),
  ]);
  await playIn(event, 'A', { kind: 'swiss', plannedRounds: 3 });
  await playIn(event, 'E', { kind: 'swiss', plannedRounds: 1 });
  for (let round = 1; round <= 2; round++) {
    await event.publish();
    await event.finishRound();
    expect(await tablesOf(event)).toEqual({ spare: [3], lastRound: false });
  }
});
