import { reasonsFor } from '../../queries/play/reasons';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { latestRound, teamsNamed } from '../../testing/seated';
import { changeTeam, removeChosenTeams } from '../teams/teams';
import { allowPair, fixTable, forbidPair } from './requests';
import { swapTeams } from './rounds';
import { seatAgain } from './seating';
import { setStages } from './set-stages';

const matchOf = (event, teamId: string) =>
  event.floor().matches.findLast(({ a, b }) => a === teamId || b === teamId);
const reasons = (event, { id }) => reasonsFor(event.facts, id).reasons;

it('keeps a forbidden pair apart, and a team at its fixed table, round after round', async () => {
  const event = await MemoryEvent.create(teamsNamed(6));
  const { teams, tables } = event.desk();
  // These two would otherwise lead the field together.
  await event.run(forbidPair, { teamIds: [teams[0].id, teams[1].id] });
  await event.run(fixTable, teams[0].id, { tableId: tables[2].id });
  for (let round = 1; round <= 4; round++) {
    await event.publish();
    const { a, b, tableId } = matchOf(event, teams[0].id);
    expect([tableId, [a, b].includes(teams[1].id)]).toEqual([tables[2].id, false]);
    await event.finishRound();
  }
});

it('marks a draft that goes against a new request, until it is mended', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.draft();
  const [first, second] = event.floor().matches;
  await event.run(forbidPair, { teamIds: [first.b, first.a] });
  await event.run(fixTable, second.b, { tableId: first.tableId });
  expect(latestRound(event).brokenRules).toMatchObject([
    { kind: 'pairing', teamId: first.a, message: expect.stringContaining('keep them apart') },
    { kind: 'seating', teamId: second.a, message: expect.stringContaining('should be at table 1') },
  ]);
  await event.run(seatAgain);
  await event.run(allowPair, event.desk().forbiddenPairs[0].id);
  expect(latestRound(event).brokenRules).toEqual([]);
});

it('keeps one request for a pair, none for a team with itself, and none for a removed team', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  const { teams, tables } = event.desk();
  const [one, other] = teams.map(({ id }) => id);
  await expectRefusal(event.run(forbidPair, { teamIds: [one, one] }), 'bad-input');
  for (const teamIds of [
    [one, other],
    [other, one],
  ])
    await event.run(forbidPair, { teamIds });
  await event.run(fixTable, other, { tableId: tables[0].id });
  expect(event.desk().forbiddenPairs).toHaveLength(1);
  await event.run(removeChosenTeams, { teamIds: [other] });
  expect(event.desk()).toMatchObject({ forbiddenPairs: [], fixedTables: [] });
});

describe('asked why', () => {
  it('a Swiss match gives the points that it was paired on, after it has been played and a team has left', async () => {
    const event = await MemoryEvent.create(teamsNamed(4));
    const { id } = event.team('Team 1');
    await event.publish();
    await event.finishRound();
    await event.publish();
    const match = matchOf(event, id);
    await event.finishRound();
    await event.run(changeTeam, id, { status: 'withdrawn' });
    expect(reasons(event, match)).toEqual(['Both teams have 30 points, so no opponent is closer.']);
  });

  it('a swapped match does not claim to have been drawn', async () => {
    const event = await MemoryEvent.create(teamsNamed(4));
    const [roundId] = await event.draft();
    const [one, other] = event.floor().matches;
    expect(reasons(event, one)).toEqual([expect.stringContaining('at random')]);
    await event.run(swapTeams, roundId, { teamIds: [one.a, other.a] });
    expect(reasons(event, matchOf(event, one.a))).toEqual(['An organizer chose this.']);
  });

  it('a bracket match says where its teams came from', async () => {
    const event = await MemoryEvent.create(teamsNamed(3));
    const { divisions, teams } = event.desk();
    const stages = [{ kind: 'single-elimination', seeding: teams.map(({ id }) => id) }];
    await event.run(setStages, divisions[0].id, { stages });
    await event.publish();
    await event.finishRound();
    await event.draft();
    expect(reasons(event, matchOf(event, teams[0].id))).toEqual([
      "Team 1 is seed 1, and this is that seed's first match.",
      'Team 2 advanced from its match against Team 3.',
    ]);
  });
});
