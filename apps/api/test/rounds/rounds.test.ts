import { Pairer } from '../../src/pairing/pairer';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const SIX = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes'];

const roundsOf = async (event) => (await event.desk()).divisions[0].stages[0].rounds;
const teamsIn = (matches) => matches.flatMap(({ a, b }) => (b ? [a, b] : [a]));

it('makes one round 2, with each team once, when two tabs ask at the same moment', async () => {
  const event = await server.event(SIX);
  await event.publish();
  await event.finishRound();
  const request = await event.nextRounds();
  const [one, other] = await Promise.all([
    event.ok('POST', 'rounds', request),
    event.ok('POST', 'rounds', request),
  ]);
  expect(one).toEqual(other);
  await Promise.all([event.ok('POST', 'rounds/publish', one), event.ok('POST', 'rounds/publish', other)]);

  expect((await roundsOf(event)).map(({ number }) => number)).toEqual([1, 2]);
  const { teams } = await event.desk();
  expect(teamsIn((await event.floor()).matches).sort()).toEqual(teams.map(({ id }) => id).sort());
});

it.each([[[]], [['Ants']]])('says plainly that %j cannot be paired', async (teams) => {
  const event = await server.event(teams);
  const { status, body } = await event.send('POST', 'rounds', await event.nextRounds());
  expect([status, body.message]).toEqual([409, expect.stringContaining('at least two teams')]);
});

it('pairs two teams', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  expect((await event.floor()).matches).toHaveLength(1);
});

it('pairs teams that all share a school, and says so for each match', async () => {
  const event = await server.event(SIX.map((name) => ({ name, schools: ['Oak'] })));
  await event.draft();
  expect((await event.floor()).matches).toHaveLength(3);
  expect((await roundsOf(event))[0].brokenRules).toHaveLength(3);
});

it('plays five teams through five rounds with no rematch and one bye each, and no further', async () => {
  const event = await server.event(SIX.slice(0, 5));
  const met = [];
  for (let round = 1; round <= 5; round++) {
    await event.publish();
    met.push(...(await event.floor()).matches.map(({ a, b }) => [a, b].sort().join()));
    await event.finishRound();
  }
  expect(new Set(met).size).toBe(15);
  expect((await event.standings()).map(({ team, points, wins }) => [team, points, wins])).toEqual([
    ['Ants', 150, 5],
    ['Bees', 130, 4],
    ['Cranes', 110, 3],
    ['Doves', 90, 2],
    ['Elks', 70, 1],
  ]);
  expect((await event.send('POST', 'rounds', await event.nextRounds())).body.message).toMatch(
    /all its planned rounds/,
  );
});

it('shows a draft to no table', async () => {
  const event = await server.event(SIX);
  const phone = await event.phone();
  await event.draft();
  expect((await phone.view()).matches).toEqual([]);
  await event.publish();
  expect((await phone.view()).matches).toHaveLength(1);
});

it('pairs again if a team withdraws while the round is being paired', async () => {
  const event = await server.event(SIX);
  const { id } = await event.team('Elks');
  const pairer = server.server.app.get(Pairer);
  const slow = jest.spyOn(pairer, 'pair').mockImplementationOnce(async (inputs) => {
    slow.mockRestore();
    await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
    return pairer.pair(inputs);
  });
  await event.draft();
  const placed = teamsIn((await event.floor()).matches);
  expect(placed).toHaveLength(5);
  expect(placed).not.toContain(id);
});

it('will not publish a draft whose teams have changed, until it is paired again', async () => {
  const event = await server.event(SIX);
  const roundIds = await event.draft();
  const { id } = await event.team('Elks');
  await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
  expect((await roundsOf(event))[0].stale).toBe(true);
  expect((await event.send('POST', 'rounds/publish', { roundIds })).status).toBe(409);

  await event.ok(
    'POST',
    'rounds/publish',
    await event.ok('POST', 'rounds', { ...(await event.nextRounds()), again: true }),
  );
  const placed = teamsIn((await event.floor()).matches);
  expect(placed).toHaveLength(5);
  expect(placed).not.toContain(id);
});

it('drafts while tables are playing, with a warning, and says when results have come in since', async () => {
  const event = await server.event(SIX);
  await event.publish();
  await event.draft();
  expect((await roundsOf(event))[1].warnings).toEqual([
    expect.stringContaining('3 matches have not finished'),
  ]);
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'submit'));
  expect((await roundsOf(event))[1].warnings).toEqual([
    expect.stringContaining('2 matches'),
    expect.stringContaining('Pair again'),
  ]);
});

it('shows the rule that a swap breaks, and refuses one after publishing', async () => {
  const event = await server.event(SIX.slice(0, 4));
  await event.publish();
  const [first] = (await event.floor()).matches;
  await event.finishRound();
  const [roundId] = await event.draft();
  const drafted = (await event.floor()).matches.find(
    (match) => match.roundId === roundId && teamsIn([match]).includes(first.a),
  );
  const teamIds = [teamsIn([drafted]).find((id) => id !== first.a), first.b];
  await event.ok('POST', `rounds/${roundId}/swap`, { teamIds });
  expect((await roundsOf(event))[1].brokenRules).toHaveLength(2);

  await event.publish();
  expect((await event.send('POST', `rounds/${roundId}/swap`, { teamIds })).status).toBe(409);
  expect((await event.send('DELETE', `rounds/${roundId}`)).status).toBe(409);
});

it('never gives one table to two divisions, whether they are drafted together or apart', async () => {
  const event = await server.event(
    [...SIX, 'Geese', 'Hawks'].map((name, index) => ({ name, division: index % 2 ? 'Junior' : 'Senior' })),
  );
  const tablesInUse = async () => new Set((await event.floor()).matches.map(({ tableId }) => tableId)).size;
  for (const round of (await event.nextRounds()).rounds)
    await event.ok('POST', 'rounds', { rounds: [round] });
  expect(await tablesInUse()).toBe(4);
  await event.publish();
  await event.finishRound();
  await event.publish();
  expect([await tablesInUse(), (await event.desk()).tables.length]).toEqual([4, 4]);
});

it('keeps the format that a match was published with', async () => {
  const event = await server.event(SIX);
  await event.publish();
  const [{ id, format }] = (await event.desk()).divisions;
  const race = { ...format, rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
  await event.ok('PATCH', `divisions/${id}`, { format: race });
  const phone = await event.phone();
  expect((await phone.newSheet()).format).toEqual(format);
  await event.finishRound();
  await event.publish();
  expect((await phone.newSheet()).format).toEqual(race);
});
