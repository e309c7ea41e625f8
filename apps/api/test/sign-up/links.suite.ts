import { LIMITS } from '@plunge/contracts';
import { SchoolLinksService } from '../../src/access/school-links.service';
import { hashOf } from '../../src/access/tokens';
import { Database } from '../../src/storage/database/database';
import { SchoolLinkEntity } from '../../src/storage/entities/school-link';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { coachOf, holderOf, signUpOf } from '../support/coach';
import { useServer } from '../support/test-server';

const server = useServer();
const desk = new ConsoleWithChildren(server);
const latest = async (event) => (await event.ok('GET', 'history')).actions[0];
const undo = async (event) => (await event.send('POST', `history/${(await latest(event)).id}/undo`)).status;
const linked = async (event) => (await event.ok('GET', 'school-links')).schoolIds;
const statusOf = async (token) => (await holderOf(server.origin, token).send('GET', 'coach')).status;

it('lets a coach enter a team, which History gives to the school and can undo', async () => {
  const event = await server.event([]);
  const oak = await coachOf(event, 'Oak');
  expect(await oak.enter('Ants', { players: ['Ada'] })).toMatchObject({ outcome: 'entered' });
  const { body, headers } = await oak.client.send('GET', 'coach');
  expect(body).toMatchObject({ school: { name: 'Oak' }, teams: [{ name: 'Ants', players: ['Ada'] }] });
  expect(headers.get('cache-control')).toBe('no-store');
  expect((await event.ok('GET', 'sign-up/changes')).changes).toMatchObject([{ school: 'Oak' }]);
  expect(Object.values(await latest(event))).toContain('Oak');
  expect([await undo(event), (await oak.entry()).teams]).toEqual([204, []]);
});

it('stores only the hash of a token', async () => {
  const { token } = await coachOf(await server.event([]), 'Oak');
  const stored = await server.data.everything();
  expect([stored.includes(hashOf(token)), stored.includes(token)]).toEqual([true, false]);
  expect(await statusOf(hashOf(token))).toBe(401);
});

it('gives a listed school its first link, and replaces none by adding the school again', async () => {
  const event = await server.event([{ name: 'Ants', schools: ['Oak'] }]);
  const oak = await coachOf(event, 'oak');
  expect((await event.send('POST', 'schools', { name: 'Oak' })).body).toMatchObject({
    code: 'conflict',
    path: ['name'],
  });
  const { schools } = await event.ok('POST', 'schools/list', { schools: [{ name: 'Oak' }, { name: 'Elm' }] });
  expect(schools).toMatchObject([{ id: oak.id, token: null }, { token: expect.any(String) }]);
  await oak.client.ok('DELETE', `coach/teams/${(await oak.entry()).teams[0].id}`);
  expect([await oak.status(), await statusOf(schools[1].token)]).toEqual([200, 200]);
});

it('lets a desk tell that the link it made has been replaced', async () => {
  const event = await server.event([]);
  const marks = async () => (await event.ok('GET', 'school-links')).marks;
  const [first] = (await event.ok('POST', 'schools/list', { schools: [{ name: 'Oak' }] })).schools;
  expect(await marks()).toEqual([first.mark]);
  const { mark } = await event.ok('POST', `schools/${first.id}/link`);
  expect([await marks(), mark === first.mark, await statusOf(mark)]).toEqual([[mark], false, 401]);
});

describe('a link stays ended', () => {
  it('once it is replaced or ended, neither of which can be undone', async () => {
    const event = await server.event([]);
    const oak = await coachOf(event, 'Oak');
    const { token } = await event.ok('POST', `schools/${oak.id}/link`);
    expect([await undo(event), await oak.status(), await statusOf(token)]).toEqual([409, 401, 200]);
    await event.ok('DELETE', `schools/${oak.id}/link`);
    expect([await undo(event), await statusOf(token), await linked(event)]).toEqual([409, 401, []]);
  });

  it('when an undo takes its school away, or brings it back', async () => {
    const event = await server.event([]);
    const [oak, elm] = [await coachOf(event, 'Oak'), await coachOf(event, 'Elm')];
    expect(await undo(event)).toBe(204);
    await event.ok('DELETE', `schools/${oak.id}`);
    expect(await undo(event)).toBe(204);
    expect((await signUpOf(event)).schools).toMatchObject([{ id: oak.id }]);
    expect([await oak.status(), await elm.status(), await linked(event)]).toEqual([401, 401, []]);
  });

  it('through a restore, which leaves the links that are in use working', async () => {
    const event = await server.event([]);
    const [kept, replaced, ended, removed] = await Promise.all(
      ['Ash', 'Elm', 'Fir', 'Oak'].map((name) => coachOf(event, name)),
    );
    const backup = await desk.backUp();
    const { token } = await event.ok('POST', `schools/${replaced.id}/link`);
    await event.ok('DELETE', `schools/${ended.id}/link`);
    await event.ok('DELETE', `schools/${removed.id}`);
    const later = await coachOf(event, 'Yew');
    const latestBackup = await desk.backUp();
    const tokens = [kept.token, token, replaced.token, ended.token, removed.token, later.token];
    for (const name of [backup, latestBackup]) {
      await desk.restore(name);
      expect((await signUpOf(event)).schools).toHaveLength(4);
      expect(await Promise.all(tokens.map(statusOf))).toEqual([200, 200, 401, 401, 401, 401]);
      expect(await linked(event)).toEqual([kept.id, replaced.id].sort());
    }
  });

  it('when its row is put back by hand', async () => {
    const event = await server.event([]);
    const [oak, elm] = [await coachOf(event, 'Oak'), await coachOf(event, 'Elm')];
    await event.ok('DELETE', `schools/${oak.id}/link`);
    const row = { hash: hashOf(oak.token), eventId: event.id, schoolId: oak.id, writes: 0 };
    await server.server.app
      .get(Database)
      .writeOutsideEvents((manager) => manager.insert(SchoolLinkEntity, row));
    await server.stop();
    await server.start();
    expect([await oak.status(), await elm.status()]).toEqual([401, 200]);
  });

  it('when its event is deleted, and opened again from its file', async () => {
    const event = await server.event([]);
    const oak = await coachOf(event, 'Oak');
    const file = await server.organizer.download(`events/${event.id}/file`);
    await desk.remove(event);
    expect(await server.organizer.ok('POST', 'event-files', file)).toMatchObject({ id: event.id });
    expect([await oak.status(), await linked(event)]).toEqual([401, []]);
  });

  it('for a write that the guard had already let in', async () => {
    const event = await server.event([]);
    const oak = await coachOf(event, 'Oak');
    const coach = await server.server.app.get(SchoolLinksService).authorize(oak.token, 'home');
    await event.ok('POST', `schools/${oak.id}/link`);
    const write = server.server.app.get(Database).actAsCoach(coach, () => Promise.resolve());
    await expect(write).rejects.toMatchObject({ code: 'wrong-link' });
  });
});

it.each(['school', 'division'])('gives the last place under a %s cap to one team of many', async (cap) => {
  const event = await server.event([]);
  const coaches = await Promise.all(['Ash', 'Elm', 'Oak'].map((name) => coachOf(event, name)));
  const [{ id: divisionId }] = (await signUpOf(event)).divisions;
  await event.ok(
    'PATCH',
    'sign-up',
    cap === 'school' ? { schoolCap: 2 } : { divisionCaps: [{ divisionId, cap: 2 }] },
  );
  const first = await coaches[0].enter('First');
  const answers = await Promise.all(
    Array.from({ length: 9 }, (_, index) => coaches[cap === 'school' ? 0 : index % 3].enter(`Team ${index}`)),
  );
  expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['entered', ...Array(8).fill('waitlisted')]);
  const [next] = (await signUpOf(event)).waitlist;
  await coaches[0].client.ok('DELETE', `coach/teams/${first.id}`);
  expect((await event.desk()).teams.map(({ id }) => id).sort()).toEqual(
    [answers.find(({ outcome }) => outcome === 'entered').id, next.id].sort(),
  );
});

describe('a link is limited', () => {
  it('in the size of what it sends, and to pasted text', async () => {
    const event = await server.event(['Ants']);
    const { client } = await coachOf(event, 'Oak');
    const list = (bytes) => client.send('POST', 'coach/class-list?typed=true', Buffer.from(bytes));
    const answers = [
      await client.send('POST', 'coach/teams', `{"name":"Bees"${' '.repeat(LIMITS.coachBodyBytes)}}`),
      await list('Ada Quill\n'.padEnd(LIMITS.coachBodyBytes + 1)),
      await list('Ada Quill\n'.padEnd(LIMITS.coachBodyBytes)),
      await list(await server.organizer.download(`events/${event.id}/exports/teams?format=xlsx`)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([413, 413, 200, 400]);
  });

  it('in its writes a minute, while it still reads and another school writes', async () => {
    const event = await server.event([]);
    const [oak, elm] = [await coachOf(event, 'Oak'), await coachOf(event, 'Elm')];
    const links = server.server.app.get(SchoolLinksService);
    const coach = await links.authorize(oak.token, 'home');
    for (let count = 1; count < LIMITS.coachWritesAMinute; count++) links.checkRate(coach);
    const confirm = async ({ client }) => (await client.send('POST', 'coach/confirm')).status;
    expect([await confirm(oak), await confirm(oak), await oak.status(), await confirm(elm)]).toEqual([
      204, 429, 200, 204,
    ]);
    const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    expect(await confirm(oak).finally(() => later.mockRestore())).toBe(204);
  });

  it('in its writes in all, of which a refused one is none, until it is replaced', async () => {
    const event = await server.event(['Ants']);
    const oak = await coachOf(event, 'Oak');
    await server.server.app
      .get(Database)
      .writeOutsideEvents((manager) =>
        manager.update(SchoolLinkEntity, { schoolId: oak.id }, { writes: LIMITS.coachWrites - 1 }),
      );
    await expect(oak.enter('Ants')).rejects.toThrow('409');
    await oak.enter('Bees');
    await expect(oak.enter('Cats')).rejects.toThrow('limit of 2,000 changes');
    const { token } = await event.ok('POST', `schools/${oak.id}/link`);
    await holderOf(server.origin, token).ok('POST', 'coach/teams', { name: 'Cats' });
  });
});

it('throttles wrong tokens, and still lets a right one in from that address', async () => {
  const { id, token } = await coachOf(await server.event([]), 'Oak');
  const links = server.server.app.get(SchoolLinksService);
  const codes = [];
  while (codes.length < 101) codes.push(await links.authorize('wrong', 'hall').catch(({ code }) => code));
  expect(codes).toEqual([...Array(100).fill('wrong-link'), 'too-many-tries']);
  expect((await links.authorize(token, 'hall')).schoolId).toBe(id);
});
