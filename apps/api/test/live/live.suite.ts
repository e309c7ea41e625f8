import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { log } from '../../src/log';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

async function roundTopic(teams) {
  const event = await server.event(teams);
  await event.publish();
  return { event, topic: `public/${event.slug}/${(await event.desk()).divisions[0].id}/round` };
}

it('sends a snapshot at once, then on a change to it and on no other', async () => {
  const { event, topic } = await roundTopic(['Ants', 'Bees']);
  const live = await server.stranger().connect();
  expect((await live.subscribe(topic)).snapshot.matches[0].state).toBe('waiting');
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'monitors' });
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'b'));
  expect((await live.next()).snapshot.matches[0]).toMatchObject({
    state: 'playing',
    points: { a: 0, b: 10 },
  });
});

it('sends nothing more after unsubscribing', async () => {
  const { event, topic } = await roundTopic(['Ants', 'Bees']);
  const [leaver, stayer] = [await server.stranger().connect(), await server.stranger().connect()];
  await leaver.subscribe(topic);
  await stayer.subscribe(topic);
  leaver.send('unsubscribe', { topic });
  // The answer shows that the server has heard what came before it.
  leaver.send('ping', { sent: 6 });
  await leaver.next();
  await event.ok('POST', 'clock', { action: 'start' });
  await stayer.next();
  leaver.send('ping', { sent: 7 });
  expect(await leaver.next()).toMatchObject({ type: 'pong', sent: 7 });
});

it('compresses a long snapshot for a client that asks', async () => {
  const { topic } = await roundTopic(Array.from({ length: 40 }, (_, index) => `Team ${index}`));
  const live = await server.stranger().connect({}, '?gzip');
  live.send('subscribe', { topic });
  expect(JSON.parse(String(gunzipSync(await live.nextFrame())))).toEqual(await server.stranger().peek(topic));
});

it.each(['{', 'null', '{"event":"dance"}', '{"event":"subscribe"}', '{"event":"ping","data":"x"}'])(
  'says what is wrong with %s',
  async (text) => {
    const live = await server.stranger().connect();
    live.socket.send(text);
    expect(await live.next()).toMatchObject({ type: 'refused', problem: { code: 'bad-input' } });
  },
);

it.each(['nonsense', 'public/no-such-event'])('refuses the topic %s', async (topic) => {
  expect((await server.stranger().peek(topic)).problem.code).toBe('not-found');
});

it('closes a socket that sends over 4 kB, and logs no error for it', async () => {
  const logged = jest.spyOn(log, 'error');
  const { socket } = await server.stranger().connect();
  socket.send('x'.repeat(4097));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect(logged).not.toHaveBeenCalled();
});

it.each([
  ['messages', 1008, (socket) => socket.send('{"event":"ping","data":{"sent":1}}')],
  // The library cuts this one off itself, with no goodbye.
  ["the protocol's own pings", 1006, (socket) => socket.ping()],
  ['pongs that nobody asked for', 1008, (socket) => socket.pong()],
  [
    'subscriptions',
    1008,
    (socket, topic) => socket.send(JSON.stringify({ event: 'subscribe', data: { topic } })),
  ],
])('closes a socket that floods it with %s, and goes on serving the others', async (_, code, send) => {
  const { event, topic } = await roundTopic(['Ants', 'Bees']);
  const [flooder, parent] = [await server.stranger().connect(), await server.stranger().connect()];
  await parent.subscribe(topic);
  for (let count = 0; count < 1000; count++) send(flooder.socket, topic);
  expect((await once(flooder.socket, 'close'))[0]).toBe(code);
  await event.ok('POST', 'clock', { action: 'start' });
  expect((await parent.next()).type).toBe('snapshot');
});

it('keeps no backlog for a socket that has stopped reading, and holds nobody else up for it', async () => {
  const event = await server.event(
    Array.from({ length: 2000 }, (_, index) => `${index} ${'long '.repeat(20)}`),
  );
  const [slow, parent] = [await server.stranger().connect(), await server.stranger().connect()];
  const topic = `public/${event.slug}/teams`;
  // Far more than the system's buffers hold.
  const asked = 100;
  slow.socket.pause();
  for (let count = 0; count < asked; count++) {
    slow.send('subscribe', { topic });
    expect((await parent.subscribe(`public/${event.slug}`)).type).toBe('snapshot');
  }
  slow.send('ping', { sent: 1 });
  await parent.subscribe(`public/${event.slug}`);
  slow.socket.resume();
  let snapshots = 0;
  while ((await slow.next()).type === 'snapshot') snapshots++;
  expect(snapshots).toBeGreaterThan(0);
  expect(snapshots).toBeLessThan(asked);
});
