import { useServer } from '../support/test-server';
import { latestRound, teamsNamed } from './seated';

const server = useServer();

const matchOf = async (event, teamId: string) =>
  (await event.floor()).matches.findLast(({ a, b }) => a === teamId || b === teamId);
const reasons = async (event, { id }) => (await event.ok('GET', `matches/${id}/reasons`)).reasons;

it('keeps a forbidden pair apart, and a team at its fixed table, round after round', async () => {
  const event = await server.event(teamsNamed(6));
  const { teams, tables } = await event.desk();
  // These two would otherwise lead the field together.
  await event.ok('POST', 'forbidden-pairs', { teamIds: [teams[0].id, teams[1].id] });
  await event.ok('PUT', `teams/${teams[0].id}/fixed-table`, { tableId: tables[2].id });
  for (let round = 1; round <= 4; round++) {
    await event.publish();
    const { a, b, tableId } = await matchOf(event, teams[0].id);
    expect([tableId, [a, b].includes(teams[1].id)]).toEqual([tables[2].id, false]);
    await event.finishRound();
  }
});

it('marks a draft that goes against a new request, until it is mended', async () => {
  const event = await server.event(teamsNamed(4));
  await event.draft();
  const [first, second] = (await event.floor()).matches;
  await event.ok('POST', 'forbidden-pairs', { teamIds: [first.b, first.a] });
  await event.ok('PUT', `teams/${second.b}/fixed-table`, { tableId: first.tableId });
  expect((await latestRound(event)).brokenRules).toEqual([
    { kind: 'pairing', teamId: first.a, message: expect.stringContaining('keep them apart') },
    { kind: 'seating', teamId: second.a, message: expect.stringContaining('should be at table 1') },
  ]);
  await event.ok('POST', 'seating');
  await event.ok('DELETE', `forbidden-pairs/${(await event.desk()).forbiddenPairs[0].id}`);
  expect((await latestRound(event)).brokenRules).toEqual([]);
});

it('keeps one request for a pair, none for a team with itself, and none for a removed team', async () => {
  const event = await server.event(teamsNamed(4));
  const { teams, tables } = await event.desk();
  const [one, other] = teams.map(({ id }) => id);
  expect((await event.send('POST', 'forbidden-pairs', { teamIds: [one, one] })).status).toBe(400);
  for (const teamIds of [
    [one, other],
    [other, one],
  ])
    await event.ok('POST', 'forbidden-pairs', { teamIds });
  await event.ok('PUT', `teams/${other}/fixed-table`, { tableId: tables[0].id });
  expect((await event.desk()).forbiddenPairs).toHaveLength(1);
  await event.ok('DELETE', `teams/${other}`);
  expect(await event.desk()).toMatchObject({ forbiddenPairs: [], fixedTables: [] });
});

describe('asked why', () => {
  it('a Swiss match gives the points that it was paired on, after it has been played and a team has left', async () => {
    const event = await server.event(teamsNamed(4));
    const { id } = await event.team('Team 1');
    await event.publish();
    await event.finishRound();
    await event.publish();
    const match = await matchOf(event, id);
    await event.finishRound();
    await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
    expect(await reasons(event, match)).toEqual(['Both teams have 30 points, so no opponent is closer.']);
  });

  it('a swapped match does not claim to have been drawn', async () => {
    const event = await server.event(teamsNamed(4));
    const [roundId] = await event.draft();
    const [one, other] = (await event.floor()).matches;
    expect(await reasons(event, one)).toEqual([expect.stringContaining('drawn by lot')]);
    await event.ok('POST', `rounds/${roundId}/swap`, { teamIds: [one.a, other.a] });
    expect(await reasons(event, await matchOf(event, one.a))).toEqual(['An organizer chose this.']);
  });

  it('a bracket match says where its teams came from', async () => {
    const event = await server.event(teamsNamed(3));
    const { divisions, teams } = await event.desk();
    const stages = [{ kind: 'single-elimination', seeding: teams.map(({ id }) => id) }];
    await event.ok('PUT', `divisions/${divisions[0].id}/stages`, { stages });
    await event.publish();
    await event.finishRound();
    await event.draft();
    expect(await reasons(event, await matchOf(event, teams[0].id))).toEqual([
      "Team 1 is seed 1, and this is that seed's first match.",
      'Team 2 went on from its match against Team 3.',
    ]);
  });
});
