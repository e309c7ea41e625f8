import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const preview = (text, query = '') => server.organizer.send('POST', `rosters${query}`, Buffer.from(text));
const divisionsOf = async (event) => (await event.desk()).divisions.map(({ name }) => name);

it('previews a file, with the columns that it ignored, and makes an event from the preview', async () => {
  const { body } = await preview('Sign-ups\nSchool;Team name;Coach\nOak;Águilas;Someone\n');
  expect(body.reading.columns.map(({ field }) => field)).toEqual(['school', 'team', null]);
  const event = await server.event(body.teams);
  expect((await event.desk()).teams).toMatchObject([
    { name: 'Águilas', schools: ['Oak'], status: 'expected' },
  ]);
});

it('previews a class list as students, and as teams only when told to', async () => {
  const list = 'Name,Teacher\nMaya Hale,Mr Ito\n';
  expect((await preview(list)).body).toMatchObject({
    teams: [],
    people: 'It has the column "Name" beside "Teacher".',
    students: [{ name: 'Maya Hale', class: 'Mr Ito', row: 2 }],
  });
  const { teams, students } = (await preview(list, '?list=teams')).body;
  expect([teams, students]).toMatchObject([[{ name: 'Maya Hale' }], undefined]);
});

it('names the rows of a bad file', async () => {
  const { status, body } = await preview('Team\nOwls\nAnts\n owls\n');
  expect([status, body.message]).toEqual([400, expect.stringMatching(/2.*4/s)]);
});

it('refuses a file of over 10 MB by its size', async () => {
  const { status, body } = await preview('x'.repeat(10 * 1024 * 1024 + 1));
  expect([status, body.message]).toEqual([413, expect.stringContaining('10 MB')]);
});

it.each([
  [[{ name: 'Owls' }, { name: ' ' }], 400, 'Teams 2, name must not be empty.'],
  [[{ name: 'x'.repeat(121) }], 400, 'Teams 1, name must be 120 characters at most.'],
  [[{ name: 'Owls', status: 'asleep' }], 400, 'Teams 1, status must be "expected", '],
  [[{ name: 'Owls' }, { name: ' ANTS' }], 409, 'There is already a team named "Ants".'],
  [[{ name: 'Owls' }, { name: 'owls' }], 409, 'comes again'],
  [Array.from({ length: 5000 }, (_, index) => ({ name: `Team ${index}` })), 413, '5,000 teams at most'],
])('adds none of a list with a fault in it (%#)', async (teams, status, message) => {
  const event = await server.event(['Ants']);
  const answer = await event.send('POST', 'teams', { teams });
  expect([answer.status, answer.body.message]).toEqual([status, expect.stringContaining(message)]);
  expect((await event.desk()).teams).toHaveLength(1);
});

it('makes no event from a roster that it refuses', async () => {
  const before = await server.organizer.ok('GET', 'events');
  await expect(server.event(['Owls', 'OWLS'])).rejects.toThrow('409');
  expect(await server.organizer.ok('GET', 'events')).toEqual(before);
});

it('makes divisions and tables for the teams, and keeps a division that empties', async () => {
  const event = await server.event([]);
  expect(await divisionsOf(event)).toEqual(['Open']);
  const teams = [
    ['Ants', 'Junior'],
    ['Bees', 'junior'],
    ['Cranes', 'Junior'],
    ['Doves', 'Juinor'],
  ].map(([name, division]) => ({ name, division }));
  await event.ok('POST', 'teams', { teams });
  expect(await divisionsOf(event)).toEqual(['Junior', 'Juinor']);
  await event.ok('PATCH', `teams/${(await event.team('Doves')).id}`, { division: 'Junior' });
  expect([await divisionsOf(event), (await event.desk()).tables.length]).toEqual([['Junior', 'Juinor'], 2]);
});

it("keeps a copy's divisions and their settings while its teams are added one division at a time", async () => {
  const original = await server.event([
    { name: 'Ants', division: 'Junior' },
    { name: 'Bees', division: 'Senior' },
  ]);
  const { id: seniorId } = (await original.desk()).divisions[1];
  await original.ok('PUT', `divisions/${seniorId}/stages`, { stages: [{ kind: 'round-robin' }] });
  const { id, slug } = await original.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  const copy = new TestEvent(server.organizer, id, slug);
  await copy.ok('POST', 'teams', {
    teams: ['Cranes', 'Doves'].map((name) => ({ name, division: 'Junior' })),
  });
  await copy.publish();
  await copy.ok('POST', 'teams', { teams: [{ name: 'Eagles', division: 'Senior' }] });
  const [, senior] = (await copy.desk()).divisions;
  expect([senior.name, senior.stages[0].kind, senior.id]).toEqual([
    'Senior',
    'round-robin',
    (await copy.team('Eagles')).divisionId,
  ]);
});

it('keeps the first division of an event with no teams, once it has been set up', async () => {
  const event = await server.event([]);
  await event.ok('PUT', `divisions/${(await event.desk()).divisions[0].id}/stages`, {
    stages: [{ kind: 'round-robin' }],
  });
  await event.ok('POST', 'teams', { teams: [{ name: 'Ants', division: 'Junior' }] });
  expect(await divisionsOf(event)).toEqual(['Open', 'Junior']);
});

it('removes a division only when asked, once it has no teams, and can undo that', async () => {
  const event = await server.event([
    { name: 'Ants', division: 'Junior' },
    { name: 'Bees', division: 'Senior' },
  ]);
  const [junior, senior] = (await event.desk()).divisions;
  expect((await event.send('DELETE', `divisions/${senior.id}`)).body.message).toMatch(
    /^Senior still has teams/,
  );
  for (const { id } of (await event.desk()).teams) await event.ok('DELETE', `teams/${id}`);
  const before = (await event.desk()).divisions;
  await event.ok('DELETE', `divisions/${senior.id}`);
  expect(await divisionsOf(event)).toEqual(['Junior']);
  expect((await event.send('DELETE', `divisions/${junior.id}`)).body.message).toMatch(/only division/);
  await event.ok('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);
  expect((await event.desk()).divisions).toEqual(before);
});

it('keeps a team that has been in a published round, and in its division', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const { id } = await event.team('Ants');
  expect((await event.send('DELETE', `teams/${id}`)).body.message).toMatch(/withdrawn/);
  expect((await event.send('PATCH', `teams/${id}`, { division: 'Senior' })).status).toBe(409);
  expect(await divisionsOf(event)).toEqual(['Open']);
});

it("cannot reach another event's team", async () => {
  const [event, other] = [await server.event(['Ants']), await server.event(['Bees'])];
  expect((await event.send('PATCH', `teams/${(await other.team('Bees')).id}`, { name: 'Owls' })).status).toBe(
    404,
  );
});

it('gives each event a link of its own, whatever its name', async () => {
  const slugs = [];
  for (const name of ['Peña’s Cup!', 'peñas cup', '歴史']) slugs.push((await server.event([], name)).slug);
  expect(slugs).toEqual(['penas-cup', 'penas-cup-2', 'event']);
});
