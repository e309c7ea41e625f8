import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIGRATIONS } from '../../../../migrations';
import { OrganizersService } from '../../src/access/organizers.service';
import { BackupTable } from '../../src/storage/backups/backup-table';
import { openPostgres } from '../../src/storage/open-postgres';
import { Client } from '../support/client';
import { plunge } from '../support/plunge';
import { TestData } from '../support/test-data';
import { ORGANIZER, setUp, tapped, TestEvent } from '../support/test-event';
import { TestServer, useServer } from '../support/test-server';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const onSqlite = useServer({ databaseUrl: undefined });
const one = new TestServer();
const other = new TestServer({}, one.data);

/** The same event and sign-in, through the other server. */
const there = ({ id, slug }) => new TestEvent(other.organizer, id, slug);

beforeAll(async () => {
  await one.data.create();
  await Promise.all([one.start(), other.start()]);
  const [token] = await Promise.all(
    [one, other].map(({ server }) => server.app.get(OrganizersService).newSetupToken()),
  );
  other.organizer = await setUp(other.origin, token);
  one.organizer = Object.assign(new Client(one.origin), { cookie: other.organizer.cookie });
});
afterAll(async () => {
  await other.dispose();
  await one.dispose();
});

it('makes exactly the tables that the entities describe, once, when four servers start together', async () => {
  const data = new TestData(join(one.folder, 'unused'));
  await data.create();
  const sources = await Promise.all([1, 2, 3, 4].map(() => openPostgres(data.url)));
  const { upQueries } = await sources[0].driver.createSchemaBuilder().log();
  await Promise.all(sources.map((source) => source.destroy()));
  expect(upQueries.map(({ query }) => query)).toEqual([]);
  expect(await data.query('SELECT name FROM migrations')).toHaveLength(MIGRATIONS.length);
});

it('backs up before an upgrade, after which the older program refuses the database', async () => {
  class Later4102444800000 {
    up = (runner) => runner.query('CREATE TABLE later (id text)');
  }
  const data = new TestData(join(one.folder, 'unused'));
  await data.create();
  for (const migrations of [MIGRATIONS, MIGRATIONS, [...MIGRATIONS, Later4102444800000]])
    await (await openPostgres(data.url, migrations)).destroy();
  const backupStore = new BackupTable(data.url);
  const [only, ...more] = await backupStore.list();
  expect([only.reason, more]).toEqual(['upgrade', []]);
  expect((await backupStore.withFile(only.name, (file) => backupStore.check(file))).events).toEqual([]);
  await expect(openPostgres(data.url)).rejects.toThrow('from a newer version');
});

it("shows a spectator on one server the score from a phone on the other, and the desk that phone's presence", async () => {
  const event = await one.event(TEAMS);
  await event.publish();
  const { divisions, tables } = await event.desk();
  const spectator = await other.stranger().connect();
  await spectator.subscribe(`public/${event.slug}/${divisions[0].id}/round`);
  const phone = await event.phone();
  await (await phone.client.connect()).subscribe(`table/${phone.code}`);
  await phone.send(tapped(await phone.newSheet(), 'b'));
  expect((await spectator.next()).snapshot.matches[0].points).toEqual({ a: 0, b: 10 });
  const connected = async () => (await there(event).ok('GET', 'connections')).now;
  for (let tries = 0; tries < 100 && (await connected()).length === 0; tries++) await sleep(100);
  expect(await connected()).toEqual([tables[0].id]);
});

it('does the same for pages that poll, whichever server answers each request', async () => {
  const event = await one.event(TEAMS);
  await event.publish();
  const { divisions, tables } = await event.desk();
  const topic = `public/${event.slug}/${divisions[0].id}/round`;
  const unchanged = { 'if-none-match': (await one.stranger().poll(topic)).headers.get('etag') };
  expect((await other.stranger().poll(topic, unchanged)).status).toBe(304);
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'b'));
  const { snapshot } = (await other.stranger().poll(topic, unchanged)).body;
  expect(snapshot.matches[0].points).toEqual({ a: 0, b: 10 });
  const connected = async () => {
    await one.stranger().poll(`table/${tables[1].code}`);
    return (await there(event).ok('GET', 'connections')).now.includes(tables[1].id);
  };
  for (let tries = 0; tries < 100 && !(await connected()); tries++) await sleep(100);
  expect(await connected()).toBe(true);
});

it('counts a sheet once when its versions race through both servers', async () => {
  const event = await one.event(TEAMS);
  await event.publish();
  const phones = [await event.phone(), await there(event).phone()];
  const versions = [await phones[0].newSheet()];
  for (const tap of ['a', 'b', 'a', 'a', 'submit']) versions.push(tapped(versions.at(-1), tap));
  const answers = await Promise.all(versions.flatMap((sheet) => phones.map(({ send }) => send(sheet))));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  const [match] = (await there(event).floor()).matches;
  expect(match).toMatchObject({ revision: 1, doubts: [], result: { points: { a: 30, b: 10 } } });
  const { secret, ...stored } = versions.at(-1);
  expect((await event.ok('GET', `matches/${match.id}/sheets`)).sheets).toEqual([stored]);
});

it('makes one round, and two addresses, when both are asked at the same moment', async () => {
  const made = await Promise.all([one, other].map((server) => server.event(TEAMS, 'Same name')));
  expect(made[0].slug).not.toBe(made[1].slug);
  const next = await made[0].nextRounds();
  await Promise.all([made[0], there(made[0])].map((event) => event.send('POST', 'rounds', next)));
  expect((await made[0].floor()).matches).toHaveLength(2);
});

it('tells a desk nothing more once it has signed out through the other server', async () => {
  const event = await one.event(TEAMS);
  const laptop = one.stranger();
  await laptop.ok('POST', 'access/sign-in', ORGANIZER);
  const { socket, subscribe } = await laptop.connect();
  await subscribe(`desk/${event.id}`);
  const [heard, closed] = [jest.fn(), once(socket, 'close')];
  socket.on('message', heard);
  await other.stranger().send('POST', 'access/sign-out', undefined, { cookie: laptop.cookie });
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'monitors' });
  await closed;
  expect(heard).not.toHaveBeenCalled();
});

it('lists and restores on one server the backup that the other made, and renews the sockets of both', async () => {
  const event = await one.event(TEAMS);
  await event.publish();
  const { name } = await one.organizer.ok('POST', 'backups');
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a'));
  const { socket, subscribe } = await phone.client.connect();
  await subscribe(`table/${phone.code}`);
  const closed = once(socket, 'close');
  expect((await other.organizer.ok('GET', 'backups')).backups).toContainEqual(
    expect.objectContaining({ name }),
  );
  await other.organizer.ok('POST', `backups/${name}/restore`);
  await closed;
  expect((await phone.view()).lengths).toEqual({});
});

it('does not take an event that was deleted and opened again for the one that it remembers', async () => {
  const event = await one.event(TEAMS);
  const file = await one.organizer.download(`events/${event.id}/file`);
  await event.ok('POST', 'announcements', { text: 'After the file', audience: 'everyone' });
  expect((await there(event).desk()).announcements).toHaveLength(1);
  await event.ok('PUT', 'archived', { archived: true });
  await event.ok('DELETE', '');
  await one.organizer.ok('POST', 'event-files', file);
  expect((await there(event).desk()).announcements).toEqual([]);
});

it('moves an event from SQLite by its file, and back with a further round', async () => {
  const home = await onSqlite.event([{ name: 'Águilas 🦅', players: ['Zoë'] }, ...TEAMS], 'Travelling');
  await home.publish();
  const phone = await home.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'tie', 'submit'));
  await home.finishRound();
  const seen = async (event) => [(await event.desk()).teams, await event.floor(), await event.standings()];
  const move = async (from, to) =>
    to.organizer.ok('POST', 'event-files', await from.organizer.download(`events/${home.id}/file`));

  await move(onSqlite, other);
  const hosted = there(home);
  expect(await seen(hosted)).toEqual(await seen(home));
  await hosted.publish();
  await hosted.finishRound();
  await home.ok('PUT', 'archived', { archived: true });
  await home.ok('DELETE', '');
  await move(other, onSqlite);
  expect(await seen(home)).toEqual(await seen(hosted));
});

it('backs up to a file and restores from it at the command line, under running servers and into SQLite alike', async () => {
  const file = join(one.folder, 'league.sqlite');
  const before = await one.organizer.ok('GET', 'events');
  expect((await plunge('backup', file, ...one.data.options)).code).toBe(0);
  await one.event(TEAMS, 'Made later');
  const { out } = await plunge('restore', file, ...one.data.options);
  expect(out).toContain('Restored to PostgreSQL at 127.0.0.1');
  expect(out).not.toContain(new URL(one.data.url).password);
  expect(await other.organizer.ok('GET', 'events')).toEqual(before);
  expect((await plunge('restore', file, '--data', join(one.folder, 'laptop'))).out).toContain('Travelling');
});

it('names a database that it cannot use, without its password', async () => {
  const url = Object.assign(new URL(one.data.url), { password: 'not-the-password' });
  const { code, err } = await plunge('reset-password', '--database', url.href);
  expect([code, err]).toEqual([1, expect.stringContaining('password authentication failed')]);
  expect(err).not.toContain('not-the-password');
});

it('leaves no name in a backup that one server takes while the other erases', async () => {
  const event = await one.event([{ name: 'Ants', players: ['Bartholomew'] }]);
  const backUp = () => other.organizer.ok('POST', 'backups');
  await Promise.all([backUp(), event.ok('POST', 'erasure'), backUp().then(backUp)]);
  expect((await one.data.everything()).includes('Bartholomew')).toBe(false);
});
