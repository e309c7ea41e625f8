import { once } from 'node:events';
import { InvitationsService } from '../../src/access/invitations.service';
import { MembersService } from '../../src/access/members.service';
import { plunge } from '../support/plunge';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const password = 'we the people';
const invite = async (event) => (await event.ok('POST', 'invitations')).token;
const invitations = async (event) => (await event.ok('GET', 'invitations')).invitations;
const organizers = async (event) => (await event.ok('GET', 'organizers')).organizers;
const joinStatus = async (client, token) => (await client.send('POST', 'access/join', { token })).status;
const as = (client, { id, slug }) => new TestEvent(client, id, slug);
const takeOff = async (event, name) =>
  event.send('DELETE', `organizers/${(await organizers(event)).find((each) => each.name === name).id}`);
let helper, teacher;

beforeAll(async () => {
  const event = await server.event([]);
  [helper, teacher] = [server.stranger(), server.stranger()];
  await helper.ok('POST', 'access/join', { token: await invite(event), name: 'Helper', password });
  await teacher.ok('POST', 'access/join', { token: await invite(event), name: 'Teacher', password });
});

async function joinedBy(event, ...clients) {
  for (const client of clients) await client.ok('POST', 'access/join', { token: await invite(event) });
  return event;
}

describe('taking an organizer off an event', () => {
  it('is refused for the first organizer, and allowed for another helper', async () => {
    const event = as(helper, await joinedBy(await server.event([]), helper, teacher));
    expect(await organizers(event)).toMatchObject([
      { name: 'Organizer', isFirst: true, removable: false },
      { name: 'Helper', isYou: true, removable: false },
      { name: 'Teacher', isFirst: false, removable: true },
    ]);
    expect(await takeOff(event, 'Organizer')).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining('first organizer') },
    });
    expect((await takeOff(event, 'Helper')).status).toBe(409);
    expect((await takeOff(event, 'Teacher')).status).toBe(204);
    expect((await organizers(event)).map(({ name }) => name)).toEqual(['Organizer', 'Helper']);
  });

  it('is for the first organizer alone, if it is the one who made the event', async () => {
    const event = await joinedBy(await TestEvent.create(teacher, []), helper, server.organizer);
    expect((await takeOff(as(helper, event), 'Teacher')).status).toBe(403);
    expect((await takeOff(event, 'Organizer')).status).toBe(403);
    expect((await takeOff(as(server.organizer, event), 'Teacher')).status).toBe(204);
  });

  it("cancels that event's spare invitations, whoever made them, and cannot be undone", async () => {
    const [event, other] = [await joinedBy(await server.event([]), helper), await server.event([])];
    const spares = [await invite(event), await invite(as(helper, event))];
    const elsewhere = await invite(other);
    await takeOff(event, 'Helper');
    for (const token of spares) expect(await joinStatus(helper, token)).toBe(401);

    const { actions } = await event.ok('GET', 'history');
    expect(actions[0].summary).toBe('Removed Helper from the event, and canceled the unused invitations.');
    for (const { id } of actions) expect((await event.send('POST', `history/${id}/undo`)).status).toBe(409);
    expect((await as(helper, event).send('GET', 'organizers')).status).toBe(403);

    expect(await joinStatus(helper, elsewhere)).toBe(200);
    expect(await joinStatus(helper, await invite(event))).toBe(200);
  });
});

it('lists the invitations, without their secrets, until each is used or canceled', async () => {
  const event = await joinedBy(await server.event([]), helper);
  const [canceled, used] = [await invite(event), await invite(as(helper, event))];
  const listed = await invitations(event);
  expect(listed.map(({ by }) => by).sort()).toEqual(['Helper', 'Organizer']);
  for (const token of [canceled, used]) expect(JSON.stringify(listed)).not.toContain(token);
  expect(await joinStatus(teacher, listed[0].id)).toBe(401);

  const { id } = listed.find(({ isYours }) => isYours);
  await event.ok('DELETE', `invitations/${id}`);
  expect((await event.send('DELETE', `invitations/${id}`)).status).toBe(404);
  expect([await joinStatus(teacher, canceled), await joinStatus(teacher, used)]).toEqual([401, 200]);
  expect(await invitations(event)).toEqual([]);
});

it('closes an idle desk after plunge reset-password, and leaves the other desks open', async () => {
  const event = await joinedBy(await server.event(['Ants', 'Bees']), helper);
  const [reset, other] = [await helper.connect(), await server.organizer.connect()];
  for (const live of [reset, other]) expect((await live.subscribe(`desk/${event.id}`)).type).toBe('snapshot');
  const closed = once(reset.socket, 'close');
  expect((await plunge('reset-password', 'Helper', ...server.data.options)).code).toBe(0);
  await closed;
  expect((await helper.peek(`desk/${event.id}`)).problem.code).toBe('signed-out');
  expect((await other.subscribe(`desk/${event.id}/floor`)).type).toBe('snapshot');
  other.socket.terminate();
});

describe('an invitation to an event', () => {
  it('is not used up by a visitor who is not signed in', async () => {
    const token = await invite(await server.event([]));
    expect([await joinStatus(server.stranger(), token), await joinStatus(teacher, token)]).toEqual([
      401, 200,
    ]);
  });

  it("is neither listed nor canceled from another event's desk", async () => {
    const [event, other] = [await server.event([]), await server.event([])];
    await invite(event);
    const [{ id }] = await invitations(event);
    expect([await invitations(other), (await other.send('DELETE', `invitations/${id}`)).status]).toEqual([
      [],
      404,
    ]);
  });

  it('runs out after 30 days, and makes no account then', async () => {
    const event = await server.event([]);
    const earlier = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 30.1 * 24 * 60 * 60_000);
    const token = await invite(event).finally(() => earlier.mockRestore());
    expect(await invitations(event)).toEqual([]);
    const latecomer = { name: 'Latecomer', password };
    expect((await server.stranger().send('POST', 'access/join', { token, ...latecomer })).body.code).toBe(
      'wrong-link',
    );
    expect((await server.stranger().send('POST', 'access/sign-in', latecomer)).status).toBe(401);
  });
});

it('lets an organizer who was taken off while their request waited invite and remove nobody', async () => {
  const event = await joinedBy(await server.event([]), teacher);
  const [first, { id: organizerId }] = await organizers(event);
  await takeOff(event, 'Teacher');
  const [{ app }, by] = [server.server, { eventId: event.id, organizerId }];
  await expect(app.get(InvitationsService).invite(by)).rejects.toThrow('not an organizer');
  await expect(app.get(MembersService).remove(by, first.id)).rejects.toThrow('not an organizer');
});
