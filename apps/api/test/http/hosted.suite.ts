import { once } from 'node:events';
import { request } from 'node:http';
import { log } from '../../src/log';
import { Site } from '../../src/site';
import { Client } from '../support/client';
import { ORGANIZER, tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer({
  trustProxy: '127.0.0.1',
  metricsToken: 'for-prometheus',
  publicUrl: 'https://plunge.example.org',
});

describe('a proxy', () => {
  const headers = {
    host: 'inside:3000',
    'x-forwarded-for': '192.0.2.66, 203.0.113.9',
    'x-forwarded-host': 'plunge.example.org',
  };
  it.each([
    [
      'is believed only about the caller that it saw itself',
      '10.0.0.0/8, ::1',
      '10.1.2.3',
      ['203.0.113.9', 'plunge.example.org'],
    ],
    ['is not believed from another address', '10.0.0.0/8', '198.51.100.7', ['198.51.100.7', 'inside:3000']],
    ['is not believed at all by default', undefined, '127.0.0.1', ['127.0.0.1', 'inside:3000']],
  ])('%s', (_, trustProxy, remoteAddress, expected) => {
    const [site, incoming] = [
      new Site({ host: '', trustProxy }, () => ({})),
      { headers, socket: { remoteAddress } },
    ];
    expect([site.addressOf(incoming), site.hostOf(incoming)]).toEqual(expected);
  });

  it('must be named by address', () => {
    expect(() => new Site({ host: '', trustProxy: 'yes' }, () => ({}))).toThrow('is not a list of proxies');
  });

  it("keeps one visitor's wrong codes from slowing another's, and gives the public address for the QR codes", async () => {
    const guess = async (address) =>
      (
        await new Client(server.origin, {
          authorization: 'Bearer 2222-2222',
          'x-forwarded-for': address,
        }).send('DELETE', 'table/calls/one')
      ).status;
    await Promise.all(Array.from({ length: 200 }, () => guess('203.0.113.9')));
    expect([await guess('203.0.113.9'), await guess('203.0.113.10')]).toEqual([429, 401]);
    expect(await server.organizer.ok('GET', 'hosting')).toEqual({
      addresses: ['https://plunge.example.org'],
      adapters: [],
      system: 'hosted',
    });
  });
});

it('gives its metrics only for their token, by route and not by path', async () => {
  const event = await server.event(['Ants', 'Bees'], 'Counted');
  await event.standings();
  const metrics = (token) =>
    server.organizer.send('GET', 'metrics', undefined, { authorization: `Bearer ${token}` });
  expect((await metrics('guess')).status).toBe(401);
  const { socket } = await server.stranger().connect();
  const { text } = await metrics('for-prometheus');
  socket.terminate();
  expect(text).toContain(
    'plunge_request_seconds_count{method="GET",route="/api/public/events/:slug/standings",status="200"} 1',
  );
  expect(text).toMatch(/^plunge_sockets 1$/m);
  expect(text).not.toContain(event.slug);
});

it("logs each request as JSON, and no secret, child's name or rating", async () => {
  const written = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { level } = log;
  log.level = 'debug';
  const laptop = server.stranger();
  await laptop.ok('POST', 'access/sign-in', ORGANIZER);
  await laptop.send('POST', 'access/sign-in', { ...ORGANIZER, password: 'four score and sevn' });
  const event = await server.event([{ name: 'Ants', players: ['Xanthippe'] }, 'Bees']);
  const { token } = await event.ok('POST', 'invitations');
  await laptop.ok('POST', 'access/join', { token });
  await event.publish();
  const phone = await event.phone();
  const rating = { teamwork: 1, compliment: 'Well done, Xanthippe' };
  await phone.send(tapped(await phone.newSheet(), 'a', 'submit', { kind: 'rate', side: 'a', rating }));
  await phone.client.send('PUT', 'table/sheets/broken', '{"compliment": Xanthippe}');
  await laptop.send('GET', `no-such-route/${phone.code}?token=${token}`);
  const lines = written.mock.calls.map(([line]) => line);
  log.level = level;
  written.mockRestore();

  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      level: 'info',
      method: 'PUT',
      route: '/api/table/sheets/:sheetId',
      status: 200,
    }),
  );
  for (const secret of [
    'four score',
    laptop.cookie.split('=')[1],
    token,
    phone.code,
    'Xanthippe',
    'teamwork',
    'for-prometheus',
  ])
    expect(lines.join()).not.toContain(secret);
  expect(await server.data.everything()).not.toContain(token);
});

it('answers the request in hand as it stops, and takes no new one', async () => {
  expect(await server.stranger().ok('GET', 'ready')).toEqual({ status: 'ready' });
  const headers = {
    cookie: server.organizer.cookie,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const slow = request(`${server.origin}/api/events`, { method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect(server.stranger().send('GET', 'ready')).rejects.toThrow('fetch failed');
  const [response] = await once(slow.end(JSON.stringify({ name: 'Just in time', teams: [] })), 'response');
  expect(response.resume().statusCode).toBe(200);
  await stopped;
  await server.start();
  expect((await server.organizer.ok('GET', 'events')).events[0].name).toBe('Just in time');
});
