import { Database } from '../../src/storage/database/database';
import type { Client } from '../support/client';
import { finishedEvent, reverseLastMatch } from '../support/season';
import { invitedTeacher } from '../support/teacher';
import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const played = (name: string, ...teams: string[]) => finishedEvent(server.organizer, name, teams);

async function seasonOf(events: TestEvent[], owner: Client = server.organizer) {
  const { id, slug } = await owner.ok('POST', 'seasons', {
    name: 'Fall league',
    eventIds: events.map(({ id }) => id),
  });
  const path = `seasons/${id}`;
  const page = (headers = {}) => server.stranger().send('GET', `public/seasons/${slug}`, undefined, headers);
  const standings = async () =>
    (await server.stranger().ok('GET', `public/seasons/${slug}/standings`)).standings;
  const table = async () =>
    (await standings()).map(({ rank, team, points }) => `${rank} ${team} ${points}`).join(', ');
  async function joinSuggested() {
    const [{ kind, one, other }] = (await owner.ok('GET', path)).suggestions;
    const [first, second] = [one, other].map(({ eventId, id }) => ({ eventId, id }));
    await owner.ok('POST', `${path}/joins`, { kind, one: first, other: second });
    return { kind, first };
  }
  return { id, slug, path, page, standings, table, joinSuggested };
}

async function invite(event: TestEvent, client: Client) {
  await client.ok('POST', 'access/join', await event.ok('POST', 'invitations'));
}

it('gives the standings of its events, and follows a correction, hiding and a setting', async () => {
  const [first, second] = [
    await played('One', 'Owls@Oak', 'Bees', 'Cats'),
    await played('Two', 'Bees', 'Cats'),
  ];
  const season = await seasonOf([first, second]);
  expect((await season.standings())[0]).toMatchObject({
    division: 'Open',
    rank: 1,
    team: 'Bees',
    points: 155,
  });
  expect(await season.table()).toBe('1 Bees 155, 2 Owls 100, 3 Cats 20');
  await reverseLastMatch(second);
  expect(await season.table()).toBe('1 Cats 110, 2 Owls 100, 3 Bees 65');
  await second.ok('PATCH', 'show', { hiddenFromRound: 1 });
  expect(await season.table()).toBe('1 Owls 100, 2 Bees 55, 3 Cats 10');
  await server.organizer.ok('PATCH', season.path, { rankTop: 1 });
  expect(await season.table()).toBe('1 Owls 100, null Bees null, null Cats null');
});

it("gives the public no child, no id and no unlisted event's link, and no sign of a hidden change", async () => {
  const [listed, unlisted] = [
    await played('Listed', 'Owls', 'Bees'),
    await played('Unlisted', 'Owls', 'Bees'),
  ];
  const season = await seasonOf([listed, unlisted]);
  await season.page();
  await unlisted.ok('PATCH', '', { listed: false });
  const { text, body } = await season.page({ 'accept-encoding': 'identity' });
  expect(body.events.map(({ slug }) => slug)).toEqual([listed.slug, null]);
  for (const secret of ['Child', season.id, listed.id, unlisted.id, (await unlisted.desk()).event.slug])
    expect(text).not.toContain(secret);

  await unlisted.ok('PATCH', 'show', { hiddenFromRound: 1 });
  const known = { 'if-none-match': (await season.page()).headers.get('etag') };
  await reverseLastMatch(unlisted);
  expect((await season.page(known)).status).toBe(304);
  await reverseLastMatch(listed);
  expect((await season.page(known)).status).toBe(200);
});

it('loads an event again only when it has changed', async () => {
  const events = [await played('One', 'Owls', 'Bees'), await played('Two', 'Owls', 'Bees')];
  const season = await seasonOf(events);
  await season.page();
  await events[1].ok('PATCH', '', { name: 'Renamed' });
  const loads = jest.spyOn(server.server.app.get(Database), 'facts');
  await Promise.all([season.page(), season.page(), season.standings()]);
  expect(loads.mock.calls.flat()).toEqual([events[1].id]);
  loads.mockRestore();
});

it('gives the desk its view again only when something in it has changed', async () => {
  const events = [await played('One', 'Eagles', 'Bees'), await played('Two', 'Eagels', 'Bees')];
  const season = await seasonOf(events);
  const statuses = [];
  for (const change of [
    () => events[0].ok('PATCH', '', { place: 'The gym' }),
    () => season.joinSuggested(),
    () => reverseLastMatch(events[1]),
    () => server.organizer.ok('PATCH', season.path, { schoolTeams: 2 }),
  ]) {
    const etag = (await server.organizer.send('GET', season.path)).headers.get('etag') ?? '';
    await change();
    statuses.push(
      (await server.organizer.send('GET', season.path, undefined, { 'if-none-match': etag })).status,
    );
  }
  expect(statuses).toEqual([304, 200, 200, 200]);
});

it('exports teams and schools, with a name that looks like a formula kept as text', async () => {
  const events = [
    await played('One', '=Owls@Oak', 'Bees@Elm'),
    await played('Two', 'Bees@Elm', 'Cats@Elm', '=Owls@Oak'),
  ];
  const { path } = await seasonOf(events);
  await server.organizer.ok('PATCH', path, { bestEvents: 1 });
  const linesOf = async (name: string) =>
    String(await server.organizer.download(`${path}/exports/${name}`))
      .trim()
      .split('\r\n');
  expect(await linesOf('teams')).toEqual([
    'Division,Rank,Team,School,Points,Won,Drawn,Lost,One,Two,Not counted',
    "Open,1,'=Owls,Oak,100,1,0,2,100,10,Two",
    'Open,1,Bees,Elm,100,2,0,1,10,100,One',
    'Open,3,Cats,Elm,55,1,0,1,,55,',
  ]);
  expect(await linesOf('schools')).toEqual([
    'Rank,School,Points,Won,Drawn,Lost,One,Two',
    '1,Elm,165,3,0,2,10,155',
    '2,Oak,110,1,0,2,100,10',
  ]);
  expect(String(await server.organizer.download(`${path}/exports/teams?format=xlsx`))).toMatch(/^PK/);
  expect((await server.organizer.send('GET', `${path}/exports/constructor`)).status).toBe(404);
});

it('says what is wrong with a request, and keeps nothing of it', async () => {
  const event = await server.event(['Owls', 'Bees']);
  const rehearsal = await event.ok('POST', 'rehearsals', {});
  const before = await server.organizer.ok('GET', 'seasons');
  const causes = [];
  for (const body of [
    { name: ' ' },
    { bestEvents: 0 },
    { eventIds: [event.id, 'gone'] },
    { eventIds: [rehearsal.id] },
  ]) {
    const { status, body: problem } = await server.organizer.send('POST', 'seasons', {
      name: 'League',
      ...body,
    });
    causes.push(`${status} ${problem.message}`);
  }
  expect(causes).toEqual([
    expect.stringMatching(/^400 Enter a season name/),
    expect.stringMatching(/^400 The number of events that count/),
    expect.stringMatching(/^403 Only an organizer of an event/),
    '409 A rehearsal cannot be part of a season.',
  ]);
  expect(await server.organizer.ok('GET', 'seasons')).toEqual(before);
});

it("lets an event's organizers read a season and take the event out, and only its owner change it", async () => {
  const [owner, other] = [
    await invitedTeacher(server.organizer, 'Owner'),
    await invitedTeacher(server.organizer, 'Other'),
  ];
  const own = await finishedEvent(owner.client, 'Own', ['Owls', 'Bees']);
  const theirs = await finishedEvent(other.client, 'Theirs', ['Owls', 'Bees']);
  const season = await seasonOf([own], owner.client);
  const add = async (client: Client) =>
    (await client.send('POST', `${season.path}/events`, { eventIds: [theirs.id] })).status;
  expect([await add(owner.client), await add(other.client)]).toEqual([403, 403]);
  await invite(theirs, owner.client);
  expect([await add(owner.client), await add(owner.client)]).toEqual([204, 204]);

  await theirs.ok('DELETE', `organizers/${owner.id}`);
  await theirs.ok('PATCH', '', { rankTop: 1 });
  const desk = await owner.client.ok('GET', season.path);
  expect(desk.divisions[0].teams.map(({ points }) => points)).toEqual([200, null]);
  expect(JSON.stringify(desk)).not.toContain(theirs.slug);

  expect((await other.client.ok('GET', 'seasons')).seasons).toMatchObject([
    { id: season.id, isYours: false },
  ]);
  const statuses = [];
  for (const [method, below, body] of [
    ['PATCH', '', { name: 'Taken' }],
    ['DELETE', ''],
    ['POST', '/splits', { kind: 'team', members: [{ eventId: own.id, id: (await own.team('Owls')).id }] }],
    ['DELETE', `/events/${own.id}`],
    ['DELETE', `/events/${theirs.id}`],
    ['GET', ''],
  ] as [string, string, unknown?][])
    statuses.push((await other.client.send(method, season.path + below, body)).status);
  expect(statuses).toEqual([403, 403, 403, 403, 204, 403]);

  expect((await server.organizer.send('GET', season.path)).status).toBe(403);
  await server.organizer.ok('DELETE', `teachers/${owner.id}`);
  expect(await server.organizer.ok('GET', season.path)).toMatchObject({ isYours: true });
});

it('keeps a join through erasure and a restore, and loses a deleted event and its own ended link for good', async () => {
  const events = [
    await played('One', 'Eagles', 'Bees'),
    await played('Two', 'Eagels', 'Bees'),
    await played('Three', 'Bees', 'Cats'),
  ];
  const season = await seasonOf(events);
  const { kind, first } = await season.joinSuggested();
  await events[0].ok('POST', 'erasure');
  expect(await season.table()).toBe('1 Eagels 200, 2 Bees 120, 3 Cats 10');
  const { name } = await server.organizer.ok('POST', 'backups');

  await server.organizer.ok('POST', `${season.path}/splits`, { kind, members: [first] });
  await events[2].ok('PUT', 'archived', { archived: true });
  expect(await season.table()).toBe('1 Bees 120, 2 Eagels 100, 2 Eagles 100, 4 Cats 10');
  await events[2].ok('DELETE', '');
  expect(await season.table()).toBe('1 Eagels 100, 1 Eagles 100, 3 Bees 20');
  await server.organizer.ok('DELETE', season.path);
  expect((await season.page()).status).toBe(404);

  await server.organizer.ok('POST', `backups/${name}/restore`);
  expect((await season.page()).status).toBe(404);
  const { slug } = await server.organizer.ok('GET', season.path);
  const { standings } = await server.stranger().ok('GET', `public/seasons/${slug}/standings`);
  expect(standings.map(({ team, points }) => `${team} ${points}`)).toEqual(['Eagels 200', 'Bees 20']);
});
