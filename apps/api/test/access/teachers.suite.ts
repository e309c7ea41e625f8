// Teachers who share a console. strangers.suite.ts walks every route and topic as one, and ended-for-good.ts restores.
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { playersOf, slugOf, takeOff } from '../privacy/ended-for-good';
import { contentsOf } from '../support/full-event';
import { invitedTeacher, TEACHER_PASSWORD } from '../support/teacher';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const desk = new ConsoleWithChildren(server);
const TEAMS = [{ name: 'Ants', players: ['Perpetua'] }, 'Bees'];

const host = (method, path, body?) => server.organizer.ok(method, path, body);
const teacher = (name) => invitedTeacher(server.organizer, name);
const rowOf = async (id) => (await host('GET', 'teachers')).teachers.find((each) => each.id === id);
const idsOf = async (client) => (await client.ok('GET', 'events')).events.map(({ id }) => id);
const choose = (token, password = 'a new password') =>
  server.stranger().send('POST', 'access/password', { token, password });
const signIn = async (name, password) =>
  (await server.stranger().send('POST', 'access/sign-in', { name, password })).status;
const fileOf = (event) => event.organizer.download(`events/${event.id}/file`);

describe('an invitation', () => {
  it('is listed, names its teacher, and works once', async () => {
    const { teacherId, token } = await host('POST', 'teachers', { name: 'Room 1' });
    expect(await rowOf(teacherId)).toMatchObject({ hasPassword: false, linkExpiresAt: expect.any(Number) });
    expect(await signIn('Room 1', '')).toBe(401);

    const client = server.stranger();
    expect(await client.ok('POST', 'access/password/preview', { token })).toEqual({ name: 'Room 1' });
    expect((await choose(token, 'short')).body.message).toContain('8 to 200 characters');
    await client.ok('POST', 'access/password', { token, password: TEACHER_PASSWORD });
    expect((await client.ok('GET', 'access')).organizer).toEqual({ name: 'Room 1', isFirst: false });
    expect(await idsOf(client)).toEqual([]);
    expect(await rowOf(teacherId)).toMatchObject({ hasPassword: true, linkExpiresAt: null });
    expect((await choose(token)).body.code).toBe('wrong-link');
  });

  it('lets in one of two who use it at once', async () => {
    const { token } = await host('POST', 'teachers', { name: 'Room 2' });
    const answers = await Promise.all([choose(token), choose(token, 'another password')]);
    expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
  });

  it('ends when it is canceled or replaced, and is no other kind of link', async () => {
    const { teacherId, token: first } = await host('POST', 'teachers', { name: 'Room 3' });
    const { token: second } = await host('POST', `teachers/${teacherId}/link`);
    const { token: toEvent } = await (await server.event([])).ok('POST', 'invitations');
    const refusals = [await choose(first), await choose(toEvent)];
    for (const path of ['access/link', 'access/join'])
      refusals.push(await server.stranger().send('POST', path, { token: second }));
    await host('DELETE', `teachers/${teacherId}/link`);
    refusals.push(await choose(second));
    expect(refusals.map(({ body }) => body.code)).toEqual(Array(5).fill('wrong-link'));
    expect(await rowOf(teacherId)).toMatchObject({ hasPassword: false, linkExpiresAt: null });
  });

  it("cannot take a name that is in use, or the first organizer's place by an earlier clock", async () => {
    const { body } = await server.organizer.send('POST', 'teachers', { name: 'ORGANIZER' });
    expect(body.message).toContain('already has that name');
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 86_400_000);
    const { client } = await teacher('Early').finally(() => clock.mockRestore());
    expect((await client.send('GET', 'teachers')).status).toBe(403);
  });
});

it('a new password ends the old one, its sign-ins and its invitations, and keeps the events', async () => {
  const { id, name, client } = await teacher('Forgetful');
  const event = await TestEvent.create(client, TEAMS);
  await event.ok('POST', 'invitations');
  const { token } = await host('POST', `teachers/${id}/link`);
  expect(await signIn(name, TEACHER_PASSWORD)).toBe(204);
  await choose(token);
  expect([await signIn(name, TEACHER_PASSWORD), (await event.send('GET', 'history')).status]).toEqual([
    401, 401,
  ]);
  await client.ok('POST', 'access/sign-in', { name, password: 'a new password' });
  expect(await event.ok('GET', 'invitations')).toEqual({ invitations: [] });
});

it('the first organizer cannot be removed or given a link', async () => {
  const [{ id }] = (await (await server.event([])).ok('GET', 'organizers')).organizers;
  expect(await rowOf(id)).toBeUndefined();
  expect((await server.organizer.send('DELETE', `teachers/${id}`)).status).toBe(409);
  expect((await server.organizer.send('POST', `teachers/${id}/link`)).status).toBe(409);
});

it('removing a teacher closes their desk, ends their links, and leaves each event with somebody', async () => {
  const { id, name, client } = await teacher('Leaving');
  const [alone, shared] = [await TestEvent.create(client, TEAMS), await TestEvent.create(client, TEAMS)];
  const helper = await desk.helperOf(shared);
  await helper.ok('POST', 'invitations');
  const { token } = await host('POST', `teachers/${id}/link`);
  const live = await client.connect();
  await live.subscribe(`desk/${alone.id}`);
  expect(await rowOf(id)).toMatchObject({ ownEvents: 2, helpsWith: 0 });

  await Promise.all([host('DELETE', `teachers/${id}`), once(live.socket, 'close')]);
  expect([(await alone.send('GET', 'history')).status, await signIn(name, TEACHER_PASSWORD)]).toEqual([
    401, 401,
  ]);
  expect([(await choose(token)).body.code, await rowOf(id)]).toEqual(['wrong-link', undefined]);
  expect(await helper.ok('GET', 'invitations')).toEqual({ invitations: [] });
  expect((await helper.ok('GET', 'organizers')).organizers).toHaveLength(1);
  expect(await idsOf(server.organizer)).not.toContain(shared.id);
  expect(await playersOf(new TestEvent(server.organizer, alone.id, alone.slug))).toEqual(['Perpetua']);
  expect(await idsOf((await teacher(name)).client)).toEqual([]);
});

describe("a teacher's event", () => {
  it('is theirs to run, share, copy, rehearse, export, erase and delete, and is off the front page', async () => {
    const { client } = await teacher('Busy');
    const event = await TestEvent.create(client, TEAMS, 'Class cup');
    await event.publish();
    await event.finishRound();
    await takeOff(event, await desk.helperOf(event));
    const made = [
      await event.ok('POST', 'copies', { name: 'Class cup 2' }),
      await event.ok('POST', 'rehearsals'),
    ];
    expect((await idsOf(client)).sort()).toEqual([event, ...made].map(({ id }) => id).sort());
    expect(JSON.stringify([await host('GET', 'public/events'), await host('GET', 'events')])).not.toContain(
      'Class cup',
    );
    expect((await server.stranger().send('GET', 'public/events/class-cup/standings')).status).toBe(404);
    expect(await server.stranger().ok('GET', `public/events/${event.slug}/teams.csv`)).toContain('Ants');
    await event.ok('PATCH', '', { listed: true });
    expect(JSON.stringify(await host('GET', 'public/events'))).toContain('Class cup');

    const file = await fileOf(event);
    await desk.backUp();
    await event.ok('POST', 'erasure');
    expect(await playersOf(event)).toEqual([]);
    await desk.remove(event);
    expect(await client.ok('POST', 'event-files', file)).toMatchObject({ id: event.id, asCopy: false });
  });

  it.each(['is here', 'was deleted', 'was lost in a restore'])(
    "cannot be reached by another teacher's copy of its file, when it %s",
    async (where) => {
      const [own, other] = [await teacher(`Own ${where}`), await teacher(`Other ${where}`)];
      const before = await desk.backUp();
      const event = await TestEvent.create(own.client, [{ name: 'Ants', players: ['Eudora'] }, 'Bees']);
      const file = await fileOf(event);
      const [{ id: tableId }] = (await event.desk()).tables;
      await event.ok('POST', `tables/${tableId}/code`);
      const secrets = [event.id, await slugOf(event), (await event.desk()).tables[0].code];
      const held = await desk.download(await desk.backUp());
      if (where === 'was deleted') await desk.remove(event);
      if (where === 'was lost in a restore') await desk.restore(before);

      const opened = await other.client.ok('POST', 'event-files', file);
      const copy = new TestEvent(other.client, opened.id, opened.slug);
      const shown = JSON.stringify(await contentsOf(copy));
      expect([opened.asCopy, secrets.filter((secret) => shown.includes(secret))]).toEqual([true, []]);
      await desk.remove(copy);
      await desk.restore(await desk.upload(held));
      expect(await playersOf(event)).toEqual(where === 'was deleted' ? [] : ['Eudora']);
      expect([await slugOf(event), await idsOf(other.client)]).toEqual([secrets[1], []]);
    },
  );

  it('stays off the front page when it comes in a file from a console on which it was listed', async () => {
    const { client } = await teacher('Moving');
    const event = await server.event([], 'Hallway cup');
    const file = gzipSync(JSON.stringify(await contentsOf(event)).replaceAll(event.id, 'never-here'));
    await desk.remove(event);
    const opened = await client.ok('POST', 'event-files', file);
    expect(opened).toMatchObject({ asCopy: false, slug: expect.stringMatching(/^hallway-cup-\w{16}$/) });
    expect(JSON.stringify(await host('GET', 'public/events'))).not.toContain('Hallway cup');
  });

  it('comes back under its own id from their own file, after a restore lost it', async () => {
    const { client } = await teacher('Careful');
    const before = await desk.backUp();
    const event = await TestEvent.create(client, TEAMS);
    const file = await fileOf(event);
    await desk.restore(before);
    expect(await client.ok('POST', 'event-files', file)).toMatchObject({ id: event.id, asCopy: false });
  });

  it("cannot have the id of a removed teacher's record", async () => {
    const [gone, { client }] = [await teacher('Gone'), await teacher('Staying')];
    await host('DELETE', `teachers/${gone.id}`);
    const contents = await contentsOf(await TestEvent.create(client, []));
    contents.event.id = `organizer:${gone.id}`;
    const { body } = await client.send('POST', 'event-files', gzipSync(JSON.stringify(contents)));
    expect(body.code).toBe('bad-file');
  });
});
