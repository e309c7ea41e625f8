import { liveMatches } from '@plunge/event';
import { clockPhase, timeLeft } from '@plunge/tournament';
import { Database } from '../../src/storage/database/database';
import { enterWave, places, teamsNamed } from '../seating/seated';
import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const MINUTE = 60_000;
const server = useServer();

let now = Date.now();
beforeAll(() => void jest.spyOn(Date, 'now').mockImplementation(() => now));
const pass = (minutes: number) => (now += minutes * MINUTE);

async function published(teams: Parameters<typeof server.event>[0], limit: number | null = null) {
  const event = await server.event(teams);
  await event.ok('PUT', 'table-limit', { limit });
  const roundIds = await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  return { event, roundIds, matches: (await event.floor()).matches };
}

const replay = (event: TestEvent, { id }: { id: string }, revision = 1) =>
  event.send('POST', `matches/${id}/replay`, { revision, reason: 'A card was missing' });
const undoLast = async (event: TestEvent) =>
  event.send('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);

async function clockAt(event: TestEvent, table: number) {
  const { clock } = (await (await event.phone(table)).view()).matches.at(-1) ?? {};
  return clock && `${clockPhase(clock, now)} ${timeLeft(clock, now) / MINUTE}`;
}

/** `round.wave` for each live match. */
async function live(event: TestEvent) {
  const facts = await server.server.app.get(Database).facts(event.id);
  return liveMatches(facts).map(({ roundId, wave }) => `${facts.rounds.get(roundId)?.number}.${wave}`);
}

describe('a replay', () => {
  it.each([5, 20])('gets a whole clock of its own %i minutes into the round', async (minutes) => {
    const { event, matches } = await published(teamsNamed(4));
    pass(minutes);
    await replay(event, matches[0], 0);
    pass(1);
    expect(await clockAt(event, 1)).toBe('ready 18');
    await event.ok('POST', 'clock', { action: 'start' });
    pass(2);
    await event.ok('POST', 'clock', { action: 'pause-all', secondsAgo: 60 });
    expect(await clockAt(event, 1)).toBe('paused 17');
    expect(await clockAt(event, 2)).toBe(minutes === 5 ? 'paused 11' : 'over -4');
  });

  it('gives the public its clock once it is the only match left', async () => {
    const { event, matches } = await published(teamsNamed(4));
    pass(20);
    await event.finishRound();
    await replay(event, matches[0]);
    const params = { slug: event.slug, divisionId: (await event.desk()).divisions[0].id };
    const round = await server.stranger().snapshot('public/{slug}/{divisionId}/round', params);
    expect(round?.clock).toEqual({ duration: 18 * MINUTE, spent: 0, runningSince: null });
  });

  it.each([
    ['a free table', 6, ['2:1', '2:2']],
    ['a later wave, with no table free', 8, ['2:1', '2:2', '3:1']],
  ])('of wave 1 goes to %s while wave 2 plays', async (_where, teams, expected) => {
    const { event, roundIds, matches } = await published(teamsNamed(teams), 2);
    await enterWave(event, 1);
    await event.ok('POST', 'waves', { roundIds, wave: 2 });
    const { tableId } = (await event.floor()).matches.find(({ wave }) => wave === 2) ?? {};
    await replay(event, matches.find((match) => match.tableId === tableId) ?? matches[0]);
    expect((await places(event)).map((place) => place.replace(/^3:./, '3:1'))).toEqual(expected);
    expect(await live(event)).toEqual(['1.2', '1.2']);
  });

  it('of an earlier round waits until its teams have finished the next', async () => {
    const { event, matches } = await published(teamsNamed(4));
    await event.finishRound();
    await event.publish();
    expect((await replay(event, matches[0])).body.message).toMatch(
      /^Team \d would be in two matches at once\. Its match in round 2, at table \d, needs a result first\.$/,
    );
    await event.finishRound();
    await replay(event, matches[0]);
    expect(await live(event)).toEqual(['1.1']);
  });

  it('is undone whole', async () => {
    const { event, matches } = await published(teamsNamed(4));
    pass(5);
    await replay(event, matches[0], 0);
    await undoLast(event);
    expect((await event.floor()).matches).toEqual(matches);
  });
});

it('gives a late match its own clock only when time is up', async () => {
  for (const [minutes, expected] of [
    [5, 'running 13'],
    [19, 'ready 18'],
  ] as const) {
    const { event, roundIds } = await published(teamsNamed(2));
    pass(minutes);
    await event.ok('POST', 'teams', { teams: [{ name: 'Late' }, { name: 'Later' }] });
    const teamIds = [(await event.team('Late')).id, (await event.team('Later')).id];
    await event.ok('POST', `rounds/${roundIds[0]}/matches`, { teamIds });
    expect(await clockAt(event, 2)).toBe(expected);
  }
});

it('moves a match whose result is removed off a table that the next wave has', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(4), 1);
  await enterWave(event, 1);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  await event.ok('POST', `matches/${matches[0].id}/results`, {
    revision: 1,
    ending: null,
    reason: 'Wrong table',
  });
  expect(await places(event)).toEqual(['2:1', '3:1']);
});

it('leaves a match that has no result at its table when its result is removed', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(4), 1);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  const before = (await event.floor()).matches;
  for (const { id } of matches)
    await event.ok('POST', `matches/${id}/results`, { revision: 0, ending: null });
  expect((await event.floor()).matches).toEqual(before);
  expect((await event.ok('GET', 'history')).actions[0].summary).toBe('Called wave 2.');
});

it('keeps a wave or a round that is called early in line behind the match that is still out', async () => {
  const { event, roundIds } = await published(teamsNamed(4), 1);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  expect(await live(event)).toEqual(['1.1']);
  expect((await event.floor()).matches.map(({ inLine }) => inLine)).toEqual([false, true]);
  await enterWave(event, 1);
  await event.publish();
  expect(await live(event)).toEqual(['1.2']);
});

it('refuses an undo or a move that would give a table a second match', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(8), 2);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  const move = await event.send('POST', `matches/${matches[0].id}/move`, { tableId: matches[1].tableId });
  expect(move.body.message).toMatch(/^Table \d would have two matches at once\./);
  await enterWave(event, 1);
  expect((await undoLast(event)).status).toBe(409);
  expect(await live(event)).toEqual(['1.2', '1.2']);
});

it('puts off a match that two rounds seated at one table in the wave that is called', async () => {
  const event = await server.event(
    teamsNamed(8).map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  await event.ok('PUT', 'table-limit', { limit: 1 });
  const roundIds: string[] = [];
  for (const round of (await event.nextRounds()).rounds) {
    const drafted = await event.ok('POST', 'rounds', { rounds: [round] });
    await event.ok('POST', 'rounds/publish', drafted);
    roundIds.push(...drafted.roundIds);
  }
  await enterWave(event, 1);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  expect(await places(event)).toEqual(['2:1', '3:1']);
});
