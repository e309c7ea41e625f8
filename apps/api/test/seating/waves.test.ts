import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { enterWave, latestRound, places, teamsNamed } from './seated';

const server = useServer();

async function crowded(teams: Parameters<typeof server.event>[0], limit: number) {
  const event = await server.event(teams);
  await event.ok('PUT', 'table-limit', { limit });
  return event;
}

it('plays five matches at two tables in three waves, and makes no more tables', async () => {
  const event = await crowded(teamsNamed(10), 2);
  await event.ok('POST', 'teams', { teams: [{ name: 'Late' }] });
  await event.publish();
  expect(await places(event)).toEqual(['1:1', '1:2', '2:1', '2:2', '3:1']);
  expect((await event.desk()).tables.filter(({ inUse }) => inUse)).toHaveLength(2);
});

it('gives a phone a match only once its wave is called, with a clock of its own', async () => {
  const event = await crowded(teamsNamed(4), 1);
  const roundIds = await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  const phone = await event.phone();
  expect((await phone.view()).matches).toMatchObject([{ wave: 1 }]);

  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  expect((await phone.view()).matches).toMatchObject([
    { wave: 1, clock: { runningSince: expect.any(Number) } },
    { wave: 2, clock: { duration: 18 * 60_000, spent: 0, runningSince: null } },
  ]);
  const [{ id: divisionId }] = (await event.desk()).divisions;
  const shown = await server
    .stranger()
    .snapshot('public/{slug}/{divisionId}/round', { slug: event.slug, divisionId });
  expect(shown).toMatchObject({ wave: 2, waves: 2, matches: [{ wave: 1 }, { wave: 2 }] });
});

it('calls a wave once when two desks ask, and never skips one', async () => {
  const event = await crowded(teamsNamed(6), 1);
  const roundIds = await event.publish();
  const call = (wave: number) => event.send('POST', 'waves', { roundIds, wave });
  expect((await call(3)).body.message).toBe('Wave 2 must be called before wave 3.');
  await call(2);
  await event.ok('POST', 'clock', { action: 'start' });
  expect((await call(2)).status).toBe(204);
  expect(await latestRound(event)).toMatchObject({ wave: 2, clock: { runningSince: expect.any(Number) } });
});

it('will not publish the next round while a wave waits', async () => {
  const event = await crowded(teamsNamed(4), 1);
  const first = await event.publish();
  await enterWave(event, 1);
  const roundIds = await event.draft();
  expect((await event.send('POST', 'rounds/publish', { roundIds })).body.message).toMatch(/still has a wave/);
  await event.ok('POST', 'waves', { roundIds: first, wave: 2 });
  await event.ok('POST', 'rounds/publish', { roundIds });
});

it('shares the waves among divisions, even when they are drafted one after the other', async () => {
  const event = await crowded(
    teamsNamed(12).map((name, index) => ({ name, division: index < 6 ? 'Junior' : 'Senior' })),
    3,
  );
  for (const round of (await event.nextRounds()).rounds)
    await event.ok('POST', 'rounds', { rounds: [round] });
  expect(await places(event)).toEqual(['1:1', '1:2', '1:3', '2:1', '2:2', '2:3']);
});

it('seats a draft again when the limit changes, and keeps the codes of tables put back', async () => {
  const event = await server.event(teamsNamed(8));
  const { tables } = await event.desk();
  await event.draft();
  await event.ok('PUT', 'table-limit', { limit: 2 });
  expect(await places(event)).toEqual(['1:1', '1:2', '2:1', '2:2']);
  await event.ok('PUT', 'table-limit', { limit: null });
  expect(await places(event)).toEqual(['1:1', '1:2', '1:3', '1:4']);
  expect((await event.desk()).tables).toEqual(tables);
});

describe('a table that goes out of use', () => {
  const takeOut = async (event, number: number) =>
    event.send('PATCH', `tables/${(await event.desk()).tables[number - 1].id}`, { inUse: false });

  it.each([
    ['a new table', null, ['1:2', '1:3']],
    ['a later wave, where tables are limited', 2, ['1:2', '2:2']],
  ])('hands a match that has not begun to %s', async (_where, limit, expected) => {
    const event = await crowded(teamsNamed(4), limit);
    await event.publish();
    await takeOut(event, 1);
    expect(await places(event)).toEqual(expected);
  });

  it('keeps a match that has begun, and says so', async () => {
    const event = await crowded(teamsNamed(4), 2);
    await event.publish();
    const phone = await event.phone();
    await phone.send(tapped(await phone.newSheet(), 'a'));
    await takeOut(event, 1);
    expect(await places(event)).toEqual(['1:1', '1:2']);
    expect((await latestRound(event)).brokenRules).toMatchObject([{ message: 'Table 1 is out of use.' }]);
    expect((await takeOut(event, 2)).body.message).toMatch(/last one in use/);
  });
});
