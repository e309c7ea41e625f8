// The host restores an older dump with PostgreSQL's own programs, and no server is restarted.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Database } from '../../src/storage/database/database';
import { Client } from '../support/client';
import { tapped, TestEvent } from '../support/test-event';
import { TestServer } from '../support/test-server';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels', 'Foxes'];
const busy = new TestServer();
const idle = new TestServer({}, busy.data);
const onIdle = ({ id, slug }) => new TestEvent(idle.organizer, id, slug);

const file = join(busy.folder, 'dump');
const run = (program, ...args) =>
  promisify(execFile)(join(process.env.PLUNGE_TEST_POSTGRES_PROGRAMS, program), [
    '--dbname',
    busy.data.url,
    ...args,
  ]);
const dump = () => run('pg_dump', '--format=custom', '--file', file);
const restore = () => run('pg_restore', '--clean', file);

const versionOf = async ({ id }) =>
  (await busy.data.query('SELECT version FROM events WHERE id = $1', [id]))[0].version;
async function writeUpTo(event, version) {
  while ((await versionOf(event)) < version)
    await busy.server.app.get(Database).write(event.id, async () => {});
}
const roundsOf = async (event) =>
  (await event.desk()).divisions[0].stages[0].rounds.map(({ number }) => number);

beforeAll(async () => {
  await busy.start();
  await idle.start();
  await busy.setUp();
  idle.organizer = Object.assign(new Client(idle.origin), { cookie: busy.organizer.cookie });
});
afterAll(async () => {
  await idle.dispose();
  await busy.dispose();
});

it.each([
  ['to the version that it remembers', 0],
  ['past that version', 3],
  ['further than the stamps reach', 140],
])('an idle server forgets the lost round once the other has written %s', async (_, further) => {
  const event = await busy.event(TEAMS);
  await event.publish();
  await event.finishRound();
  await dump();
  await event.publish();
  await event.finishRound();
  expect(await roundsOf(onIdle(event))).toEqual([1, 2]);
  const remembered = await versionOf(event);

  await restore();
  await writeUpTo(event, remembered + further);
  expect(await roundsOf(onIdle(event))).toEqual([1]);
  await onIdle(event).publish();
  expect(await roundsOf(event)).toEqual([1, 2]);
});

it('an idle server stores a lost sheet again, though the event is at the version of its last tap', async () => {
  const event = await busy.event(TEAMS);
  await event.publish();
  const phone = await onIdle(event).phone();
  const sheet = tapped(await phone.newSheet(), 'a');
  await dump();
  await phone.send(sheet);
  const remembered = await versionOf(event);

  await restore();
  await writeUpTo(event, remembered);
  expect((await phone.send(sheet)).status).toBe(200);
  expect((await (await event.phone()).view()).lengths).toEqual({ [sheet.id]: 2 });
});

it('an open page connects again, and no longer sees what was lost', async () => {
  const event = await busy.event(TEAMS);
  await dump();
  await event.ok('POST', 'announcements', { text: 'Lost', audience: 'everyone' });
  const topic = `public/${event.slug}`;
  const { socket, subscribe } = await idle.stranger().connect();
  expect(JSON.stringify(await subscribe(topic))).toContain('Lost');
  const closed = once(socket, 'close');

  await restore();
  await event.ok('POST', 'announcements', { text: 'Kept', audience: 'everyone' });
  await closed;
  expect(JSON.stringify(await idle.stranger().peek(topic)).match(/Lost|Kept/g)).toEqual(['Kept']);
});

it('no server reads or writes while the restore is half done', async () => {
  const event = await busy.event(TEAMS);
  await dump();
  await busy.data.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await run('pg_restore', '--section=pre-data', file);
  await run('pg_restore', '--section=data', file);
  const database = idle.server.app.get(Database);
  await expect(database.facts(event.id)).rejects.toThrow('being restored');
  await expect(database.write(event.id, async () => {})).rejects.toThrow('being restored');
  expect((await onIdle(event).send('POST', 'announcements', {})).status).toBe(503);

  await run('pg_restore', '--section=post-data', file);
  expect((await onIdle(event).desk()).teams).toHaveLength(6);
});

it('erases the names again when the record is carried across, as docs/hosts/hosting.md says', async () => {
  const event = await busy.event([{ name: 'Ants', players: ['Philomena'] }]);
  await dump();
  await event.ok('POST', 'erasure');
  const records = join(busy.folder, 'records.sql');
  await run('pg_dump', '--table', '"privacyRecords"', '--clean', '--file', records);
  await restore();
  await run('psql', '--file', records);
  expect((await onIdle(event).desk()).teams[0].players).toEqual(['Philomena']);
  await busy.stop();
  await busy.start();
  expect((await onIdle(event).desk()).teams[0].players).toEqual([]);
});
