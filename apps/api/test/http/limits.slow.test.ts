import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { contentsOf } from '../support/full-event';
import { useServer } from '../support/test-server';

const server = useServer();
const many = (length, item) => Array.from({ length }, (_, index) => item(index));
const teamsOf = (count) => many(count, (index) => ({ name: `T${index}` }));
const resultsOf = (round) => ({ bytes: btoa(`Round,Team A,Team B,Points A,Points B\n${round},T0,T1,30,10`) });
const post = (path, body) => server.organizer.send('POST', path, body);

async function expectRefusal(answer, words) {
  const { status, body } = await answer;
  expect([Math.floor(status / 100), body.message]).toEqual([4, expect.stringContaining(words)]);
}

let small, sheet, phone;
beforeAll(async () => {
  small = await server.event(teamsOf(2));
  await small.publish();
  phone = await small.phone();
  sheet = await phone.newSheet();
  await phone.send(sheet);
});

async function openEdited(edit) {
  const file = await contentsOf(small);
  edit(file.tables, file.event);
  return post('event-files', gzipSync(JSON.stringify(file)));
}

it('a file past 10 MB is refused, and its sender gets to read why', async () => {
  for (const path of ['rosters', 'event-files'])
    await expectRefusal(post(path, Buffer.alloc(30 * 2 ** 20)), '10 MB');
  await expectRefusal(post('events', ' '.repeat(30 * 2 ** 20)), '4 MB');
  const results = { bytes: Buffer.alloc(10 * 2 ** 20 + 1, 'a').toString('base64') };
  await expectRefusal(post('imports', { name: 'Big', results }), '10 MB');
  await expectRefusal(post('imports/preview', { teams: [], results }), '10 MB');
});

describe('a 5,001st team is refused', () => {
  it('in a list, a file, an import and an event file', async () => {
    const teams = teamsOf(5001);
    await expectRefusal(post('events', { name: 'Over', teams }), '5,000');
    await expectRefusal(small.send('POST', 'teams', { teams }), '5,000');
    await expectRefusal(
      post('rosters?typed=true', Buffer.from(teams.map(({ name }) => name).join('\n'))),
      '5,000',
    );
    await expectRefusal(post('imports', { name: 'Over', teams, results: resultsOf(1) }), '5,000');
    await expectRefusal(
      openEdited((tables) =>
        tables.teams.push(...many(4999, (at) => ({ ...tables.teams[0], id: `t${at}` }))),
      ),
      '5,000',
    );
  });

  it('when it is added to a full event, or brought back by an undo', async () => {
    const full = await server.event(teamsOf(5000));
    await expectRefusal(full.send('POST', 'teams', { teams: [{ name: 'Extra' }] }), '5,000');
    await full.ok('DELETE', `teams/${(await full.team('T0')).id}`);
    const [removal] = (await full.ok('GET', 'history')).actions;
    await full.ok('POST', 'teams', { teams: [{ name: 'Extra' }] });
    await expectRefusal(full.send('POST', `history/${removal.id}/undo`), '5,000');
  });
});

it('a 101st round is refused in settings, a plan, a round robin, results and an event file', async () => {
  const event = await server.event(teamsOf(102));
  const [
    {
      id: divisionId,
      stages: [stage],
    },
  ] = (await event.desk()).divisions;
  const stages = [{ kind: 'swiss', plannedRounds: 101 }];
  await event.ok('PATCH', `stages/${stage.id}`, { plannedRounds: 100 });
  await expectRefusal(event.send('PATCH', `stages/${stage.id}`, { plannedRounds: 101 }), '100');
  await expectRefusal(event.send('PUT', `divisions/${divisionId}/stages`, { stages }), '100');
  await expectRefusal(
    event.send('PUT', 'plan', { slots: [], tableLimit: null, divisions: [{ divisionId, stages }] }),
    '100',
  );
  await event.ok('PUT', `divisions/${divisionId}/stages`, { stages: [{ kind: 'round-robin' }] });
  await expectRefusal(event.send('POST', 'rounds', await event.nextRounds()), '100 rounds');

  const imported = (round) => post('imports', { name: 'Long', teams: teamsOf(2), results: resultsOf(round) });
  expect((await imported(100)).status).toBe(200);
  await expectRefusal(imported(101), '100 rounds');
  await expectRefusal(
    openEdited(({ rounds }) =>
      rounds.push(...many(100, (at) => ({ ...rounds[0], id: `r${at}`, number: at + 2 }))),
    ),
    '100 rounds',
  );
});

it.each([
  ['an event', (name) => post('events', { name })],
  ['a copy', (name) => small.send('POST', 'copies', { name })],
  ['a team', (name) => small.send('POST', 'teams', { teams: [{ name }] })],
  ['a division', (division) => post('events', { name: 'A', teams: [{ name: 'A', division }] })],
  ['a school', (name) => post('events', { name: 'A', teams: [{ name: 'A', schools: [name] }] })],
  ['a player', (name) => post('events', { name: 'A', teams: [{ name: 'A', players: [name] }] })],
  ['a monitor', (name) => small.send('POST', 'monitors', { monitors: [{ name, schools: [] }] })],
  ['an award', (title) => small.send('POST', 'awards', { title })],
  ['a projector', (name) => small.send('POST', 'projectors', { name })],
  ['a team in an event file', (name) => openEdited(({ teams }) => (teams[0].name = name))],
  ['an award in an event file', (name) => openEdited(({ awards }) => (awards[0].title = name))],
])('the name of %s may have 120 characters', async (_, send) => {
  expect((await send('🦦'.repeat(120))).status).toBeLessThan(300);
  await expectRefusal(send('🦦'.repeat(121)), '120 characters');
});

it('a sheet may have 2,000 entries', async () => {
  const undos = (count) => ({ ...sheet, entries: many(count, (at) => ({ id: `e${at}`, at, type: 'undo' })) });
  await expectRefusal(
    openEdited(({ sheets }) => (sheets[0].content = JSON.stringify(undos(2001)))),
    '2,000',
  );
  expect((await phone.send(undos(2000))).body).toEqual({ length: 2000 });
  await expectRefusal(phone.send(undos(2001)), '2,000');
});

it('a message to the socket may have 4 kB', async () => {
  const { socket, next } = await server.stranger().connect();
  const ping = JSON.stringify({ event: 'ping', data: { sent: 1 } });
  socket.send(ping.padEnd(4096));
  expect((await next()).type).toBe('pong');
  socket.send(ping.padEnd(4097));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

describe('JSON that would fill the heap', () => {
  it('is refused unparsed', async () => {
    await expectRefusal(post('imports', `[${'{},'.repeat(50_000)}`), '50,000 lists and objects');
    await expectRefusal(post('events', `[${'0,'.repeat(600_000)}`), '600,000 values');
    await expectRefusal(post('access/sign-in', { name: 'a'.repeat(70_000) }), '64 kB');
    await expectRefusal(
      post('event-files', gzipSync(Buffer.alloc(60 * 2 ** 20, '['), { level: 1 })),
      'memory',
    );
  });

  it('does no harm when its sender breaks off', async () => {
    const headers = {
      'content-type': 'application/json',
      'content-length': 1e6,
      cookie: server.organizer.cookie,
    };
    const sending = request(`${server.origin}/api/events`, { method: 'POST', headers });
    sending.write('[0,'.repeat(1000));
    await server.organizer.ok('GET', 'events');
    await once(sending.destroy(), 'error');
    await server.organizer.ok('GET', 'events');
  });

  it.each([7, '', 'a'.repeat(121)])('is checked only as far as its first bad name (%#)', async (name) => {
    const { body } = await post('events', { name: 'A', teams: many(3, () => ({ name })) });
    expect(body.path).toEqual(['teams', 0, 'name']);
    expect(body.message).toMatch(
      /^(The field teams\[0]\.name must be text|Enter a team name, up to 120 characters)\.$/,
    );
  });
});

it('NUL and half a surrogate pair never reach the database', async () => {
  expect((await post('events', { name: 'a\0b\ud800' })).body.name).toBe('a b\ufffd');
  await small.ok('PATCH', '', { cardsAddress: 'http://a.test/\0b' });
  expect((await contentsOf(small)).event.cardsAddress).not.toContain('\0');
  const { body } = await openEdited((_, event) => Object.assign(event, { name: 'a\0b', seed: '\0' }));
  const { event } = await contentsOf({ ...body, organizer: server.organizer });
  expect([event.name, event.seed]).toEqual(['a b (copy)', '\ufffd']);
  await expectRefusal(server.organizer.send('GET', 'events/%00/history'), 'NUL');
  expect((await server.stranger().peek('public/\0')).problem.code).toBe('bad-input');
});
