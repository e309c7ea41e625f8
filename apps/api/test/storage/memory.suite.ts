// Events that are large for the heap.
import { Database } from '../../src/storage/database/database';
import { loadFacts } from '../../src/storage/database/load-facts';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const database = () => server.server.app.get(Database);
const teams = (count: number, from = 0) =>
  Array.from({ length: count }, (_, index) => ({ name: `Team ${from + index}`, players: ['x'.repeat(120)] }));
const restart = () => server.stop().then(() => server.start());

/** The console goes by this setting for its room, which is then 2 MB. */
function onSmallHeap() {
  return jest.replaceProperty(process, 'execArgv', ['--max-old-space-size=64']);
}
afterEach(() => jest.restoreAllMocks());

it('reads a large event in pages, and misses no write that comes between them', async () => {
  const event = await server.event(teams(900));
  await restart();
  const read = database().read.bind(database());
  let writes = 0;
  jest.spyOn(database(), 'read').mockImplementation(async (work) => {
    const result = await read(work);
    const [first, last] = Array.isArray(result) && result[0]?.players ? [result[0], result.at(-1)] : [];
    if (first)
      await database().write(event.id, async (transaction) => {
        await transaction.update('teams', first.id, { name: `Renamed ${writes++}` });
        await transaction.remove('teams', [last]);
      });
    return result;
  });
  const paged = await database().facts(event.id);
  const rows = (facts) => Object.values(facts).map((part) => part.all ?? part);
  expect([writes, paged.teams.all.length]).toEqual([3, 897]);
  expect(rows(paged)).toEqual(rows(await read((manager) => loadFacts(manager, event.id))));
});

it('refuses a roster that could not be kept in memory, says how to make room, and saves none of it', async () => {
  const event = await server.event(teams(2), 'Small');
  onSmallHeap();
  for (const answer of [
    await event.send('POST', 'teams', { teams: teams(1200, 2) }),
    await server.organizer.send('POST', 'events', { name: 'Too large', teams: teams(1200) }),
  ])
    expect([answer.status, answer.body.message]).toEqual([
      413,
      expect.stringMatching(/Nothing was saved.*size=128/),
    ]);
  expect((await event.desk()).teams).toHaveLength(2);
  expect(JSON.stringify(await server.organizer.ok('GET', 'events'))).not.toContain('Too large');
});

it('refuses to show an event that cannot fit, but lists it, takes its sheets and serves the others', async () => {
  const [large, small] = [await server.event(teams(2), 'Large'), await server.event(teams(2))];
  await large.publish();
  const phone = await large.phone();
  const sheet = tapped(await phone.newSheet(), 'a');
  await phone.send(sheet);
  await large.ok('POST', 'teams', { teams: teams(1200, 2) });
  const heap = onSmallHeap();
  await restart();

  const { status, body } = await server.stranger().send('GET', `public/events/${large.slug}/standings`);
  expect([status, body.message]).toEqual([413, expect.stringContaining('Nothing is lost')]);
  expect((await server.organizer.peek(`desk/${large.id}`)).problem.code).toBe('too-large');
  expect((await server.organizer.ok('GET', 'events')).events.map(({ id }) => id)).toContain(large.id);
  expect((await phone.send(tapped(sheet, 'submit'))).status).toBe(200);
  expect(await small.standings()).toHaveLength(2);

  heap.restore();
  expect((await large.floor()).matches[0].result).toMatchObject({ kind: 'played' });
});
