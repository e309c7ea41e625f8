import { once } from 'node:events';
import { OrganizersService } from '../../src/access/organizers.service';
import { TableCodesService } from '../../src/access/table-codes.service';
import { Guard } from '../../src/http/guard';
import { Client } from '../support/client';
import { ON_POSTGRES } from '../support/test-data';
import { ORGANIZER, setUp } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer({ withOrganizer: false });

describe('the set-up link', () => {
  it('is the only way to become the first organizer, and only the latest works, once', async () => {
    const organizers = server.server.app.get(OrganizersService);
    const [earlier, token] = [await organizers.newSetupToken(), await organizers.newSetupToken()];
    expect(await server.stranger().ok('GET', 'access')).toEqual({ organizer: null, needsSetup: true });
    await expect(setUp(server.origin, 'guess')).rejects.toThrow('401');
    // Of several servers, each prints a link of its own, and any of them will do.
    if (!ON_POSTGRES) await expect(setUp(server.origin, earlier)).rejects.toThrow('401');

    const tries = await Promise.allSettled([setUp(server.origin, token), setUp(server.origin, token)]);
    const winners = tries.filter(({ status }) => status === 'fulfilled');
    expect(winners).toHaveLength(1);
    server.organizer = winners[0].value;
    expect(await server.organizer.ok('GET', 'access')).toEqual({
      organizer: { name: 'Organizer', isFirst: true },
      needsSetup: false,
    });
    await expect(setUp(server.origin, earlier)).rejects.toThrow('401');
    expect(await organizers.newSetupToken()).toBeUndefined();
  });
});

describe('signing in', () => {
  it('takes the name in any case, and sets a cookie that scripts cannot read', async () => {
    const { headers } = await server
      .stranger()
      .send('POST', 'access/sign-in', { ...ORGANIZER, name: ' ORGANIZER ' });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);
  });

  it('stores neither the password nor the cookie', async () => {
    const stored = await server.data.everything();
    expect(stored).toContain('scrypt$');
    expect(stored).not.toContain(ORGANIZER.password);
    expect(stored).not.toContain(server.organizer.cookie.split('=')[1]);
  });

  it('ends with signing out, for the cookie and for its open sockets', async () => {
    const client = server.stranger();
    await client.ok('POST', 'access/sign-in', ORGANIZER);
    const { cookie } = client;
    const closed = once((await client.connect()).socket, 'close');
    await client.ok('POST', 'access/sign-out');
    await closed;
    expect((await client.send('GET', 'events', undefined, { cookie })).status).toBe(401);
  });

  it('lasts 30 days', async () => {
    const statusAfter = async (days) => {
      const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 24 * 60 * 60_000);
      return (await server.organizer.send('GET', 'events').finally(() => later.mockRestore())).status;
    };
    expect([await statusAfter(29.9), await statusAfter(30.1)]).toEqual([200, 401]);
  });

  it('closes a desk that is still open after 30 days', async () => {
    const live = await server.organizer.connect();
    await live.subscribe(`desk/${(await server.event([])).id}`);
    const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 30.1 * 24 * 60 * 60_000);
    await once(live.socket, 'close', { signal: AbortSignal.timeout(20_000) }).finally(() =>
      later.mockRestore(),
    );
    expect(live.socket.readyState).toBe(live.socket.CLOSED);
  });

  it('by a sign-in link works once', async () => {
    const [{ id }] = (await (await server.event([])).ok('GET', 'organizers')).organizers;
    const token = await server.server.app.get(OrganizersService).newSignInLinkToken(id);
    const [first, second] = [server.stranger(), server.stranger()];
    await first.ok('POST', 'access/link', { token });
    expect((await first.ok('GET', 'access')).organizer).toEqual({ name: 'Organizer', isFirst: true });
    expect((await second.send('POST', 'access/link', { token })).body.code).toBe('wrong-link');
    expect((await second.ok('GET', 'access')).organizer).toBeNull();
  });

  it('slows guessing at a name, and still lets its owner in from that address', async () => {
    const signIn = async (password) =>
      (await server.stranger().send('POST', 'access/sign-in', { ...ORGANIZER, password })).status;
    const statuses = await Promise.all(Array.from({ length: 13 }, () => signIn('guess')));
    expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);
    expect(await signIn(ORGANIZER.password)).toBe(204);
  });
});

describe('an invitation', () => {
  it('does not sign its holder in as the organizer who made it', async () => {
    const { token } = await (await server.event([])).ok('POST', 'invitations');
    const cookie = `plunge_session=${token}`;
    expect((await server.stranger().send('GET', 'events', undefined, { cookie })).status).toBe(401);
  });

  it('lets one organizer into one event, until they are taken off it', async () => {
    const [event, other] = [await server.event(['Ants']), await server.event(['Bees'])];
    const { token } = await event.ok('POST', 'invitations');
    await server.organizer.ok('POST', 'access/join', { token });
    const guest = server.stranger();
    expect(
      (await guest.send('POST', 'access/join', { token, name: 'organizer', password: 'not theirs' })).status,
    ).toBe(409);
    expect(
      await guest.ok('POST', 'access/join', { token, name: 'Guest', password: 'we the people' }),
    ).toEqual({ id: event.id });
    expect(
      (
        await server
          .stranger()
          .send('POST', 'access/join', { token, name: 'Third', password: 'we the people' })
      ).status,
    ).toBe(401);
    expect((await guest.peek(`desk/${other.id}`)).problem.code).toBe('forbidden');

    const live = await guest.connect();
    expect((await live.subscribe(`desk/${event.id}`)).type).toBe('snapshot');
    const closed = once(live.socket, 'close');
    await event.ok('DELETE', `organizers/${(await event.ok('GET', 'organizers')).organizers[1].id}`);
    await closed;
    expect((await guest.peek(`desk/${event.id}`)).problem.code).toBe('forbidden');
  });
});

it('a page on another port of the same host is another site', async () => {
  const { hostname, port } = new URL(server.origin);
  const statusFrom = async (host) =>
    (await server.organizer.send('POST', 'events', { name: 'Fall' }, { origin: `http://${host}` })).status;
  expect(await statusFrom(`${hostname}:${port}`)).toBe(200);
  expect(await statusFrom(`${hostname}:${Number(port) - 1}`)).toBe(403);
});

describe('a table code', () => {
  it('is read however it is typed', async () => {
    const { code } = await (await server.event(['Ants', 'Bees'])).phone();
    const typed = encodeURIComponent(` ${code.toLowerCase().replace('-', ' ')}`);
    expect((await server.stranger().peek(`table/${typed}`)).snapshot.table.number).toBe(1);
  });

  it('stops working when it is replaced, also for a phone that is connected', async () => {
    const event = await server.event(['Ants', 'Bees']);
    const { code, client } = await event.phone();
    const live = await client.connect();
    const { snapshot } = await live.subscribe(`table/${code}`);
    await event.ok('POST', `tables/${snapshot.table.id}/code`);
    expect((await live.next()).problem.code).toBe('wrong-code');
    expect((await client.send('PUT', 'table/calls/one', { kind: 'need-adult' })).status).toBe(401);
    live.socket.terminate();
  });

  it('does not come back by an undo', async () => {
    const event = await server.event(['Ants', 'Bees']);
    const { client } = await event.phone();
    await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
    const [{ id, obstacle }] = (await event.ok('GET', 'history')).actions;
    expect(obstacle).toBe('Cannot be undone. The old code would work again.');
    expect((await event.send('POST', `history/${id}/undo`)).status).toBe(409);
    expect((await client.send('PUT', 'table/calls/one', { kind: 'need-adult' })).status).toBe(401);
  });

  it('is slow to guess, while a table that is playing goes on and a new one gets in', async () => {
    const { client } = await (await server.event(['Ants', 'Bees'])).phone();
    await client.ok('DELETE', 'table/calls/one');
    const guesser = new Client(server.origin, { authorization: 'Bearer 2222-2222' });
    const statuses = new Set();
    for (let tries = 0; tries < 420 && !statuses.has(429); tries++)
      statuses.add((await guesser.send('DELETE', 'table/calls/one')).status);
    expect([...statuses]).toEqual([401, 429]);
    const newcomer = await (await server.event(['Cats', 'Dogs'])).phone();
    for (const each of [client, newcomer.client])
      expect((await each.send('DELETE', 'table/calls/one')).status).toBe(204);
  });
});

it('counts wrong passwords by address across names, and never a right one', async () => {
  const organizers = server.server.app.get(OrganizersService);
  const codeOf = (credentials) =>
    organizers.signIn(credentials, 'library').then(
      () => 'signed-in',
      ({ problem }) => problem.code,
    );
  for (let times = 0; times < 11; times++) expect(await codeOf(ORGANIZER)).toBe('signed-in');
  expect(await codeOf({ ...ORGANIZER, password: 'guess' })).toBe('wrong-password');
  const codes = await Promise.all(
    Array.from({ length: 30 }, (_, index) => codeOf({ name: `Nobody ${index}`, password: 'guess' })),
  );
  expect(codes).toEqual([...Array(29).fill('wrong-password'), 'too-many-tries']);
});

it('makes a right code wait among wrong ones, unless it has worked before', async () => {
  const codes = server.server.app.get(TableCodesService);
  const [playing, fresh] = (await (await server.event(['Ants', 'Bees', 'Cats', 'Dogs'])).desk()).tables;
  await codes.authorize(playing.code, 'hall');
  await Promise.allSettled(Array.from({ length: 200 }, () => codes.authorize('2222-2222', 'hall')));
  const order = [];
  await Promise.all(
    [fresh, playing].map(({ code }) => codes.authorize(code, 'hall').then(() => order.push(code))),
  );
  expect(order).toEqual([playing.code, fresh.code]);
});

it('a route that names no caller is open to nobody', async () => {
  const request = {
    url: '/api/new',
    method: 'GET',
    headers: { cookie: server.organizer.cookie },
    routeOptions: { config: {} },
  };
  await expect(server.server.app.get(Guard).check(request)).rejects.toThrow('open to nobody');
});
