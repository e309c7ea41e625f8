import { EncodedMessage } from '../../src/live/encoded-message';
import { Presence } from '../../src/live/presence';
import { ORGANIZER, tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

async function roundTopic(teams = ['Ants', 'Bees']) {
  const event = await server.event(teams);
  await event.publish();
  return { event, topic: `public/${event.slug}/${(await event.desk()).divisions[0].id}/round` };
}

const since = ({ headers }) => ({ 'if-none-match': headers.get('etag') });

it('gives 304 until the snapshot itself changes, and then all that was written before the request', async () => {
  const { event, topic } = await roundTopic();
  const [parent, phone] = [server.stranger(), await event.phone()];
  let answer = await parent.poll(topic);
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'monitors' });
  expect(await parent.poll(topic, since(answer))).toMatchObject({ status: 304, text: '' });
  let sheet = await phone.newSheet();
  for (const b of [10, 20, 30]) {
    await phone.send((sheet = tapped(sheet, 'b')));
    answer = await parent.poll(topic, since(answer));
    expect(answer.body.snapshot.matches[0].points).toEqual({ a: 0, b });
  }
});

it('builds and compresses a snapshot once, for sockets and requests alike', async () => {
  const { topic } = await roundTopic(Array.from({ length: 40 }, (_, index) => `Team ${index}`));
  const sent = jest.spyOn(EncodedMessage.prototype, 'payload');
  const live = await server.stranger().connect({}, '?gzip');
  live.send('subscribe', { topic });
  await live.nextFrame();
  const answers = await Promise.all([1, 2, 3].map(() => server.stranger().poll(topic)));
  answers.push(await server.stranger().poll(topic));
  expect(answers.map(({ headers }) => headers.get('content-encoding'))).toEqual(Array(4).fill('gzip'));
  expect(sent).toHaveBeenCalledTimes(5);
  expect(new Set(sent.mock.results.map(({ value }) => value)).size).toBe(1);
  sent.mockRestore();
  for (const accepted of ['identity', 'gzip;q=0']) {
    const plain = await server.stranger().poll(topic, { 'accept-encoding': accepted });
    expect([plain.headers.get('content-encoding'), plain.body]).toEqual([null, answers[0].body]);
  }
});

it("takes a table's code only from a header, and counts its phone as connected", async () => {
  const { event } = await roundTopic();
  const { code, client } = await event.phone();
  expect((await client.send('GET', `live/snapshot?topic=table/${code}`)).status).toBe(400);
  expect((await server.stranger().send('GET', 'live/snapshot?topic=table')).status).toBe(400);
  expect(await event.ok('GET', 'connections')).toEqual({ ever: [], now: [] });
  const { table } = (await client.ok('GET', 'live/snapshot?topic=table')).snapshot;
  expect(await event.ok('GET', 'connections')).toEqual({ ever: [table.id], now: [table.id] });
  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 11_000);
  const stillHere = server.server.app.get(Presence).tablesHere();
  later.mockRestore();
  expect(stillHere).not.toContain(table.id);
});

it('refuses, and gives no 304, once a link, a sign-in or the event has ended', async () => {
  const { event, topic } = await roundTopic();
  const desk = server.stranger();
  await desk.ok('POST', 'access/sign-in', ORGANIZER);
  const { cookie } = desk;
  const { code } = await event.phone();
  const after = async (client, path, end, headers = {}) => {
    const before = await client.poll(path);
    expect(before.status).toBe(200);
    await end();
    return (await client.poll(path, { ...since(before), ...headers })).body.code;
  };
  expect([
    await after(server.stranger(), topic, () => event.ok('PATCH', '', { listed: false })),
    await after(desk, `desk/${event.id}`, () => desk.ok('POST', 'access/sign-out'), { cookie }),
    await after(server.stranger(), `table/${code}`, () =>
      event.ok('PUT', 'archived', { archived: true }).then(() => event.ok('DELETE', '')),
    ),
  ]).toEqual(['not-found', 'signed-out', 'wrong-code']);
});

it('gives the time, with an epoch that a restore changes', async () => {
  const [began, { name }] = [Date.now(), await server.organizer.ok('POST', 'backups')];
  const { now, epoch } = await server.stranger().ok('GET', 'live/time');
  expect(now).toBeGreaterThanOrEqual(began);
  expect(now).toBeLessThanOrEqual(Date.now());
  expect((await server.stranger().ok('GET', 'live/time')).epoch).toBe(epoch);
  const event = await server.event(['Ants', 'Bees']);
  expect((await server.stranger().poll(`public/${event.slug}`)).status).toBe(200);
  await server.organizer.ok('POST', `backups/${name}/restore`);
  expect((await server.stranger().ok('GET', 'live/time')).epoch).not.toBe(epoch);
  expect((await server.stranger().poll(`public/${event.slug}`)).status).toBe(404);
});

it('shares one count of wrong codes with the socket', async () => {
  await Promise.all(Array.from({ length: 200 }, (_, index) => server.stranger().poll(`table/WRONG${index}`)));
  expect((await server.stranger().peek('table/WRONG')).problem.code).toBe('too-many-tries');
  expect((await server.stranger().poll('table/WRONG')).status).toBe(429);
});
