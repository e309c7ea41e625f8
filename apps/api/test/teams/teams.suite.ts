import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const preview = (text, query = '') => server.organizer.send('POST', `rosters${query}`, Buffer.from(text));
const named = (names) => names.map((name) => ({ name }));
const update = (event, teams, more = {}) => event.ok('POST', 'roster', { teams, ...more });
const actions = async (event) => (await event.ok('GET', 'history')).actions;
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

it('previews a file, with what it took each column for, and makes an event from the preview', async () => {
  const { body } = await preview('Sign-ups\nSchool;Team name;Coach\nOak;Águilas;Someone\n');
  expect(body.reading.columns.map(({ field }) => field)).toEqual(['school', 'team', 'coach']);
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
  [
    [{ name: 'Owls' }, { name: ' ' }],
    400,
    'Enter a team name, up to 120 characters. See entry 2 in the list.',
  ],
  [[{ name: 'x'.repeat(121) }], 400, 'Enter a team name, up to 120 characters.'],
  [[{ name: 'Owls', status: 'asleep' }], 400, 'The field teams[0].status must be "expected", '],
  [[{ name: 'Owls' }, { name: ' ANTS' }], 409, 'There is already a team named "Ants".'],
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

it('gives each event a link of its own, whatever its name', async () => {
  const slugs = [];
  for (const name of ['Peña’s Cup!', 'peñas cup', '歴史']) slugs.push((await server.event([], name)).slug);
  expect(slugs).toEqual(['penas-cup', 'penas-cup-2', 'event']);
});

it('stores each change to teams and divisions', async () => {
  const event = await server.event([...FOUR, 'Elks']);
  const [ants, bees, cranes, doves] = (await event.desk()).teams.map(({ id }) => id);
  await event.ok('PATCH', `teams/${ants}`, { name: 'Fire Ants', players: ['Ada'] });
  await event.ok('POST', 'teams/move', { teamIds: [bees, cranes, doves], division: 'Junior' });
  const [, junior] = (await event.desk()).divisions;
  await event.ok('PATCH', `divisions/${junior.id}`, { name: 'Senior', ownClock: true });
  expect((await event.team('Bees')).divisionId).toBe(junior.id);
  expect((await event.desk()).divisions[1]).toMatchObject({ name: 'Senior', ownClock: true });

  await event.ok('DELETE', `teams/${bees}`);
  await event.ok('POST', 'teams/remove', { teamIds: [cranes, doves] });
  await event.ok('DELETE', `divisions/${junior.id}`);
  expect(await event.desk()).toMatchObject({
    teams: [{ name: 'Fire Ants', players: ['Ada'] }, { name: 'Elks' }],
    divisions: [{ name: 'Open' }],
  });
});

describe('a revised list', () => {
  it('is stored only when it is saved, and just as its preview said', async () => {
    const event = await server.event(FOUR);
    const body = { teams: [{ name: 'Ants', division: 'Senior' }, { name: 'Elks' }], missing: 'remove' };
    const before = await event.desk();
    const shown = await event.ok('POST', 'roster/preview', body);
    expect(await event.desk()).toEqual(before);
    expect(await event.ok('POST', 'roster', { ...body, previewKey: shown.key })).toEqual(shown);
    expect((await event.desk()).teams).toMatchObject(named(['Ants', 'Elks']));
  });

  it('does not bring erased names back', async () => {
    const list = [{ name: 'Ants', players: ['Ada Quill'] }];
    const event = await server.event(['Ants']);
    await update(event, list);
    await event.ok('POST', 'erasure', {});
    expect((await update(event, list)).teams).toMatchObject([
      { outcome: 'same', notes: [expect.stringContaining('erased')] },
    ]);
    expect(JSON.stringify([await event.desk(), await actions(event)])).not.toContain('Quill');
  });

  it('keeps no erased name in a step that removed its team', async () => {
    const event = await server.event([
      { name: 'Ants', players: ['Ada Larkspur'] },
      { name: 'Bees', players: ['Ben Larkspur'] },
    ]);
    await update(event, [{ name: 'Bees', players: ['Cy Larkspur'] }], { missing: 'remove' });
    const [{ id }] = await actions(event);
    await event.ok('POST', 'erasure', {});
    await event.send('POST', `history/${id}/undo`);
    expect((await server.data.everything()).includes('Larkspur')).toBe(false);
  });

  it('is taken back by a restore, and leaves a copy of the event alone', async () => {
    const event = await server.event(FOUR);
    const namesIn = async (eventId) =>
      (await server.organizer.snapshot('desk/{eventId}', { eventId })).teams.map(({ name }) => name);
    const copy = await event.ok('POST', 'copies', { name: 'Copy', keepTeams: true });
    const backup = await server.organizer.ok('POST', 'backups');
    await update(event, named(['Ants', 'Elks']), { missing: 'remove' });
    expect([await namesIn(event.id), await namesIn(copy.id)]).toEqual([['Ants', 'Elks'], FOUR]);

    const body = { teams: named(['Ants']), missing: 'remove' };
    const { key } = await event.ok('POST', 'roster/preview', body);
    await server.organizer.ok('POST', `backups/${backup.name}/restore`);
    expect((await event.send('POST', 'roster', { ...body, previewKey: key })).status).toBe(409);
    expect(await namesIn(event.id)).toEqual(FOUR);
  });
});
