import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { changeDivision } from '../teams/divisions';
import { changeTeam } from '../teams/teams';
import { discardDraft, publishRounds, swapTeams } from './rounds';

const SIX = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes'];

const roundsOf = (event) => event.desk().divisions[0].stages[0].rounds;
const teamsIn = (matches) => matches.flatMap(({ a, b }) => (b ? [a, b] : [a]));

it.each([[[]], [['Ants']]])('says plainly that %j cannot be paired', async (teams) => {
  const event = await MemoryEvent.create(teams);
  await expectRefusal(event.draft(), 'conflict', /at least two teams/);
});

it('pairs two teams', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  expect(event.floor().matches).toHaveLength(1);
});

it('pairs teams that all share a school, and says so for each match', async () => {
  const event = await MemoryEvent.create(SIX.map((name) => ({ name, schools: ['Oak'] })));
  await event.draft();
  expect(event.floor().matches).toHaveLength(3);
  expect(roundsOf(event)[0].brokenRules).toHaveLength(3);
});

it('plays five teams through five rounds with no rematch and one bye each, and no further', async () => {
  const event = await MemoryEvent.create(SIX.slice(0, 5));
  const met = [];
  for (let round = 1; round <= 5; round++) {
    await event.publish();
    met.push(...event.floor().matches.map(({ a, b }) => [a, b].sort().join()));
    await event.finishRound();
  }
  expect(new Set(met).size).toBe(15);
  expect(event.standings().map(({ team, points, wins }) => [team, points, wins])).toEqual([
    ['Ants', 150, 5],
    ['Bees', 130, 4],
    ['Cranes', 110, 3],
    ['Doves', 90, 2],
    ['Elks', 70, 1],
  ]);
  await expectRefusal(event.draft(), 'conflict', /all its planned rounds/);
});

it('shows a draft to no table', async () => {
  const event = await MemoryEvent.create(SIX);
  const phone = event.phone();
  await event.draft();
  expect(phone.view().matches).toEqual([]);
  await event.publish();
  expect(phone.view().matches).toHaveLength(1);
});

it('will not publish a draft whose teams have changed, until it is paired again', async () => {
  const event = await MemoryEvent.create(SIX);
  const roundIds = await event.draft();
  const { id } = event.team('Elks');
  await event.run(changeTeam, id, { status: 'withdrawn' });
  expect(roundsOf(event)[0].stale).toBe(true);
  await expectRefusal(event.run(publishRounds, { roundIds }), 'conflict');

  await event.run(publishRounds, { roundIds: await event.draft({ ...event.nextRounds(), again: true }) });
  const placed = teamsIn(event.floor().matches);
  expect(placed).toHaveLength(5);
  expect(placed).not.toContain(id);
});

it('drafts while tables are playing, with a warning, and says when results have come in since', async () => {
  const event = await MemoryEvent.create(SIX);
  await event.publish();
  await event.draft();
  expect(roundsOf(event)[1].warnings).toEqual([expect.stringContaining('3 matches have not finished')]);
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), 'a', 'submit'));
  expect(roundsOf(event)[1].warnings).toEqual([
    expect.stringContaining('2 matches'),
    expect.stringContaining('Pair again'),
  ]);
});

it('shows the rule that a swap breaks, and refuses one after publishing', async () => {
  const event = await MemoryEvent.create(SIX.slice(0, 4));
  await event.publish();
  const [first] = event.floor().matches;
  await event.finishRound();
  const [roundId] = await event.draft();
  const drafted = event
    .floor()
    .matches.find((match) => match.roundId === roundId && teamsIn([match]).includes(first.a));
  const teamIds = [teamsIn([drafted]).find((id) => id !== first.a), first.b];
  await event.run(swapTeams, roundId, { teamIds });
  expect(roundsOf(event)[1].brokenRules).toHaveLength(2);

  await event.publish();
  await expectRefusal(event.run(swapTeams, roundId, { teamIds }), 'conflict');
  await expectRefusal(event.run(discardDraft, roundId), 'conflict');
});

it('never gives one table to two divisions, whether they are drafted together or apart', async () => {
  const event = await MemoryEvent.create(
    [...SIX, 'Geese', 'Hawks'].map((name, index) => ({ name, division: index % 2 ? 'Junior' : 'Senior' })),
  );
  const tablesInUse = () => new Set(event.floor().matches.map(({ tableId }) => tableId)).size;
  for (const round of event.nextRounds().rounds) await event.draft({ rounds: [round] });
  expect(tablesInUse()).toBe(4);
  await event.publish();
  await event.finishRound();
  await event.publish();
  expect([tablesInUse(), event.desk().tables.length]).toEqual([4, 4]);
});

it('keeps the format that a match was published with', async () => {
  const event = await MemoryEvent.create(SIX);
  await event.publish();
  const [{ id, format }] = event.desk().divisions;
  const race = { ...format, rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
  await event.run(changeDivision, id, { format: race });
  const phone = event.phone();
  expect(phone.newSheet().format).toEqual(format);
  await event.finishRound();
  await event.publish();
  expect(phone.newSheet().format).toEqual(race);
});
