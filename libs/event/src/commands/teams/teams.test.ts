import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { setStages } from '../play/set-stages';
import { addDivision, changeDivision, removeDivision } from './divisions';
import { changeTeam, removeChosenTeams } from './teams';

const divisionsOf = (event) => event.desk().divisions.map(({ name }) => name);

it.each([
  [[{ name: 'Owls' }, { name: ' ANTS' }], 'conflict', /There is already a team named "Ants"\./],
  [[{ name: 'Owls' }, { name: 'owls' }], 'conflict', /appears again/],
  [
    Array.from({ length: 5000 }, (_, index) => ({ name: `Team ${index}` })),
    'too-large',
    /5,000 teams at most/,
  ],
])('adds none of a list with a fault in it (%#)', async (teams, code, words) => {
  const event = await MemoryEvent.create(['Ants']);
  await expectRefusal(event.addTeams(teams), code, words);
  expect(event.desk().teams).toHaveLength(1);
});

it('makes divisions and tables for the teams, and keeps a division that empties', async () => {
  const event = await MemoryEvent.create([]);
  expect(divisionsOf(event)).toEqual(['Open']);
  const teams = [
    ['Ants', 'Junior'],
    ['Bees', 'junior'],
    ['Cranes', 'Junior'],
    ['Doves', 'Juinor'],
  ].map(([name, division]) => ({ name, division }));
  await event.addTeams(teams);
  expect(divisionsOf(event)).toEqual(['Junior', 'Juinor']);
  await event.run(changeTeam, event.team('Doves').id, { division: 'Junior' });
  expect([divisionsOf(event), event.desk().tables.length]).toEqual([['Junior', 'Juinor'], 2]);
});

it('keeps the first division of an event with no teams, once it has been set up', async () => {
  const event = await MemoryEvent.create([]);
  await event.run(setStages, event.desk().divisions[0].id, {
    stages: [{ kind: 'round-robin' }],
  });
  await event.addTeams([{ name: 'Ants', division: 'Junior' }]);
  expect(divisionsOf(event)).toEqual(['Open', 'Junior']);
});

it('removes a division only when asked, once it has no teams, and can undo that', async () => {
  const event = await MemoryEvent.create([
    { name: 'Ants', division: 'Junior' },
    { name: 'Bees', division: 'Senior' },
  ]);
  const [junior, senior] = event.desk().divisions;
  await expectRefusal(event.run(removeDivision, senior.id), 'conflict', /^Senior still has teams/);
  for (const { id } of event.desk().teams) await event.run(removeChosenTeams, { teamIds: [id] });
  const before = event.desk().divisions;
  await event.run(removeDivision, senior.id);
  expect(divisionsOf(event)).toEqual(['Junior']);
  await expectRefusal(event.run(removeDivision, junior.id), 'conflict', /only division/);
  await event.undo();
  expect(event.desk().divisions).toEqual(before);
});

it('keeps a team that has been in a published round, and in its division', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const { id } = event.team('Ants');
  await expectRefusal(event.run(removeChosenTeams, { teamIds: [id] }), 'conflict', /withdrawn/);
  await expectRefusal(event.run(changeTeam, id, { division: 'Senior' }), 'conflict');
  expect(divisionsOf(event)).toEqual(['Open']);
});

it("cannot reach another event's team", async () => {
  const [event, other] = [await MemoryEvent.create(['Ants']), await MemoryEvent.create(['Bees'])];
  await expectRefusal(event.run(changeTeam, other.team('Bees').id, { name: 'Owls' }), 'not-found');
});

it("takes the default division's Spanish name for that division", async () => {
  const event = await MemoryEvent.create(['Ants']);
  await event.addTeams([{ name: 'Búhos', division: 'abierta' }]);
  expect(divisionsOf(event)).toEqual(['Open']);
  await expectRefusal(event.run(addDivision, { name: 'Abierta' }), 'conflict', /Open/);
  const { id } = await event.run(addDivision, { name: 'Junior' });
  await expectRefusal(event.run(changeDivision, id, { name: 'Abierta' }), 'conflict', /Open/);
});
