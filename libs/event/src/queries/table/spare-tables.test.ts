import { setStages } from '../../commands/play/set-stages';
import { MemoryEvent } from '../../testing/memory-event';

function tablesOf(event: MemoryEvent) {
  const { tables } = event.desk();
  const views = tables.map(({ number }) => event.phone(number).view());
  return {
    spare: views.filter(({ spare }) => spare).map(({ table }) => table.number),
    lastRound: views.every(({ lastRound }) => lastRound),
  };
}

async function playIn(event: MemoryEvent, team: string, stage: object) {
  await event.run(setStages, event.team(team).divisionId, { stages: [stage] });
}

it('spares the tables that a bracket leaves behind, and all of them with its final', async () => {
  const event = await MemoryEvent.create([...'ABCDEFGH']);
  await playIn(event, 'A', { kind: 'single-elimination' });
  expect(tablesOf(event)).toEqual({ spare: [], lastRound: false });
  await event.publish();
  await event.finishRound();
  await event.draft();
  expect(tablesOf(event)).toEqual({ spare: [], lastRound: false });
  await event.publish();
  expect(tablesOf(event)).toEqual({ spare: [3, 4], lastRound: false });
  await event.finishRound();
  await event.publish();
  expect(tablesOf(event)).toEqual({ spare: [1, 2, 3, 4], lastRound: true });
});

it('spares the table of a division that has ended, while the other plays on', async () => {
  const event = await MemoryEvent.create([
    ...[...'ABCD'].map((name) => ({ name, division: 'Junior' })),
    ...[...'EF'].map((name) => ({ name, division: 'Senior' })),
  ]);
  await playIn(event, 'A', { kind: 'swiss', plannedRounds: 3 });
  await playIn(event, 'E', { kind: 'swiss', plannedRounds: 1 });
  for (let round = 1; round <= 2; round++) {
    await event.publish();
    await event.finishRound();
    expect(tablesOf(event)).toEqual({ spare: [3], lastRound: false });
  }
});
